# What `profile learn` may keep. Whatever this file does not name is replaced by a look-alike.
# Every entry is a list of words or patterns that white space separates. Patterns are regular expressions.

# Domains whose keys their owner's software makes up. Such a key keeps everyday English words as well as `words`.
vendorDomains: >
  cloud.google.com googleapis.com gke.io eks.amazonaws.com vpc.amazonaws.com k8s.amazonaws.com aws.amazon.com
  csi.aws.com k8s.aws karpenter.sh karpenter.azure.com karpenter.k8s.gcp eksctl.io bottlerocket.aws
  kubernetes.azure.com csi.azure.com acn.azure.com openshift.io ovn.org k3s.io rke2.io cattle.io k0sproject.io
  coreos.com projectcalico.org cilium.io antrea.io kube-ovn.io nvidia.com amd.com intel.com habana.ai mellanox.com
  doks.digitalocean.com lke.linode.com vke.vultr.com k8s.scaleway.com csi.scaleway.com hetzner.cloud oraclecloud.com
  ibm-cloud.kubernetes.io alibabacloud.com aliyun.com cloud.tencent.com k8s.ovh.net exoscale.net civo.com
  gardener.cloud talos.dev microk8s.io minikube.k8s.io kops.k8s.io kurl.sh kubevirt.io longhorn.io
  flatcar-linux.net spotinst.io cast.ai tanzu.vmware.com csi.vmware.com csi.openstack.org magnum.openstack.org
  csi.digitalocean.com kubeadm.alpha.kubernetes.io nfd.node.kubernetes.io
  cluster.x-k8s.io metal3.io harvesterhci.io run.ai coreweave.cloud nebius.com

# Domains that are public, but under which users make up keys too. Only the `words` of such a key are kept.
sharedDomains: >
  kubernetes.io k8s.io x-k8s.io kubernetes.sh google.com amazonaws.com azure.com microsoft.com example.com
  example.org jupyter.org dask.org openebs.io rook.io ceph.com portworx.com linbit.com netapp.io topolvm.io
  istio.io linkerd.io weave.works kubesphere.io kubeedge.io openyurt.io deckhouse.io kubermatic.io giantswarm.io
  rancher.io rancher.com katacontainers.io volcano.sh koordinator.sh kubeflow.org knative.dev ray.io tigera.io
  redhat.com ibm.com oracle.com vmware.com nutanix.com huawei.com yandex.cloud digitalocean.com linode.com
  docker.com helm.sh prometheus.io datadoghq.com sagemaker.amazonaws.com cncf.io openstack.org squat.ai k8s.ovh node.info sapcloud.io

# Other keys that are public as a whole.
keys: >
  feature\.node\.kubernetes\.io/cpu-(cpuid\.[A-Z0-9_.]+|rdt\.RDT[A-Z0-9]+)
  feature\.node\.kubernetes\.io/kernel-config\.[A-Z0-9_]+
  feature\.node\.kubernetes\.io/(pci|usb)-[0-9a-f]{2,4}(_[0-9a-f]{4}){0,4}\.(present|sriov\.capable)
  hugepages-\d+[KMG]i  node\.kubernetes\.io/(unreachable|unschedulable)  CriticalAddonsOnly

# Keys whose values describe the hardware or the software, and name nothing of the user's. Their `words`, short
# numbers, regions and instance types are kept.
describingKeys: >
  (beta\.|node\.)?kubernetes\.io/(arch|os|role|instance-type|windows-build|lifecycle|.*-ready)
  feature\.node\.kubernetes\.io/(cpu|kernel|memory|network|pci|storage|system|usb)-.*
  (nvidia|amd)\.com/(?!gpu\.clique|gfd\.timestamp).*  nfd\.node\.kubernetes\.io/.*
  cloud\.google\.com/(machine-family|gke-(accelerator|boot-disk|container-runtime|.*-level|gpu-.*|logging-variant))
  cloud\.google\.com/gke-(max-pods-per-node|os-distribution|provisioning|stack-type|tpu-accelerator|tpu-topology)
  eks\.amazonaws\.com/(capacityType|compute-type|sourceLaunchTemplateVersion)  k8s\.amazonaws\.com/accelerator
  (karpenter\.k8s\.aws|eks\.amazonaws\.com)/instance-(?!ami|profile).*  karpenter\.azure\.com/sku-.*
  karpenter\.sh/capacity-type  karpenter\.[a-z0-9.]+/.*-hash-version
  kubernetes\.azure\.com/(accelerator|ebpf-dataplane|mode|network-policy|node-image-version|nodepool-type|os-sku.*)
  kubernetes\.azure\.com/(podnetwork-type|priority|role|scalesetpriority|storageprofile|storagetier)
  accelerator storageprofile storagetier  node\.openshift\.io/os_id  node\.alpha\.kubernetes\.io/ttl
  machineconfiguration\.openshift\.io/(controlPlaneTopology|state)  kubeadm\.alpha\.kubernetes\.io/cri-socket
  flannel\.alpha\.coreos\.com/backend-type  minikube\.k8s\.io/version  doks\.digitalocean\.com/version
  bottlerocket\.aws/updater-interface-version

# Values that say nothing, under any key.
constants: true false True False yes no on off enabled disabled none present NoSchedule NoExecute PreferNoSchedule 0 1 2 3

regions: >
  (us|eu|ap|sa|ca|me|af|il|mx|cn)(-gov)?-(north|south|east|west|central){1,2}-\d{1,2}[a-z]?
  (us|europe|asia|australia|northamerica|southamerica|me|africa)-(north|south|east|west|central){1,2}\d{1,2}(-[a-f])?
  (us|eu|ap|sa|ca|me|af|il)[nsewc]{1,2}\d-az\d
  (north|south|east|west|central){1,2}(us|europe|asia|india)\d?(-\d)?
  (australia|brazil|canada|france|germany|japan|korea|norway|sweden|switzerland|uae|uk|poland|italy|spain|israel|qatar|mexico|southafrica|china)(north|south|east|west|central){1,2}\d?(-\d)?
  (nyc|sfo|ams|sgp|lon|fra|tor|blr|syd|fsn|nbg|hel)\d(-dc\d{1,2})?  (fr-par|nl-ams|pl-waw)(-\d)?
  (us|eu|ap)-(east|west|central|south|southeast|northeast)  cn-(beijing|hangzhou|shanghai|shenzhen|hongkong)(-[a-z])?

instanceTypes: >
  ([a-z]|im|is|inf|trn|hpc|mac|dl|vt|gr)\d{1,2}[a-z]{0,4}(-flex)?\.(nano|micro|small|medium|large|\d{0,3}xlarge|metal(-\d+xl)?)
  ([a-z]\d[a-z]?|ct\d[a-z]{1,2}|ek)-(standard|highmem|highcpu|megamem|ultramem|hypermem|highgpu|megagpu|ultragpu|hightpu|custom|micro|small|medium)(-\d{1,7}[gt]?){0,2}(-lssd|-metal|-ext)?
  custom-\d{1,3}-\d{3,7}  [Ss]tandard_[A-Za-z]{1,2}\d{1,3}(-\d{1,3})?[a-z]{0,5}(_[A-Za-z]{1,2}\d{1,3}[Xx]?)?(_[Vv]\d)?
  (s|c|g|m|gd|so)-\d{1,2}(vcpu-\d{1,3}gb)?(-amd|-intel)?  g\d-(standard|dedicated|nanode|highmem)-\d{1,2}
  (cx|cpx|cax|ccx)\d\d  (VM|BM)\.(Standard|DenseIO|GPU|Optimized)\d?(\.[AE]\d{1,2})?\.(Flex|\d{1,3})

# The fixed parts of node names, provider ids and the like. They stay when the rest of a value is replaced.
scaffolding: >
  ^(gke|gk3|aks|ip|ec2|fargate-ip|lke|i|ami|lt|eni|ocid1\.instance)(?=[-.])  ^aks  (?<=/)(aks|i)-  (?<=-)vmss
  \.(compute\.internal|ec2\.internal|compute(-1)?\.amazonaws\.com|internal|local)$
  ^(aws|gce|azure|kind|k3s|rke2|openstack|vsphere|digitalocean|linode|hcloud|scaleway|ibm|oci|vultr|talos|metal3|baremetalhost|equinixmetal|exoscale|civo|kubevirt|harvester|nutanix|proxmox|qcloud|yandex|docker|unix|https?)://((docker|podman)/)?
  (?<![\w.-])(projects|zones|instances|subscriptions|resourceGroups|providers|Microsoft\.Compute|virtualMachineScaleSets|virtualMachines)/
  ^(uncordon-)?rendered-(master|worker)-  ^openshift-machine-api/  sha256:  (?<=[:"])(true|false|null)(?=[",}])  /\d{1,3}(?=")

# Registries and their folders to which only a vendor or an open-source project can push.
repositories: >
  registry\.k8s\.io k8s\.gcr\.io mcr\.microsoft\.com registry\.redhat\.io registry\.access\.redhat\.com
  ((asia|eu|us)\.)?gke\.gcr\.io  docker\.elastic\.co registry\.suse\.com nvcr\.io/nvidia
  ((asia|eu|us|mirror)\.)?gcr\.io/(gke-release|gke-release-staging|google[-_]containers|google-samples|cos-cloud|kubebuilder|stackdriver-agents|istio-release|knative-releases|distroless|cadvisor|datadoghq|kubernetes-helm|kubernetes-e2e-test-images|cloud-sql-connectors|cloudsql-docker|config-management-release|projectcalico-org|tekton-releases|k8s-minikube)
  [a-z]+-[a-z]+\d+-artifactregistry\.gcr\.io/gke-release
  (602401143452|066635153087|151610086707|296578399912|455263428931|491585149902|558608220178|800184023465|877085696533|590381155156|759879836304|900612956339|900889452093|918309763551|961992271922|013241004608|151742754352|761377655185)\.dkr\.ecr\.[a-z]{2}(-gov)?-[a-z]+-\d\.amazonaws\.com(\.cn)?
  public\.ecr\.aws/(eks|eks-distro|eks-distro-build-tooling|karpenter|aws-observability|aws-ec2|amazonlinux|bottlerocket|cloudwatch-agent|ebs-csi-driver|efs-csi-driver|datadog|docker/library|nginx|neuron)
  quay\.io/(openshift-release-dev|openshift|openshift-logging|coreos|cilium|calico|tigera|jetstack|prometheus|prometheus-operator|argoproj|brancz|metallb|frrouting|ceph|cephcsi|k8scsi|kubevirt|strimzi|thanos|keycloak|kiwigrid|oauth2-proxy|jupyterhub|minio|operator-framework|kubernetes-ingress-controller|fairwinds)
  ghcr\.io/(fluxcd|flannel-io|kedacore|kyverno|external-secrets|dexidp|open-telemetry|projectcontour|siderolabs|kube-vip|k8snetworkplumbingwg|cloudnative-pg|oras-project|actions|aquasecurity|kubereboot|stakater)
  (docker\.io/)?(bitnami|calico|cilium|coredns|flannel|weaveworks|rancher|kindest|grafana|prom|envoyproxy|istio|fluent|datadog|amazon|nvidia|longhornio|openebs|rook|minio|velero|hashicorp|kubernetesui|digitalocean|linode|hetznercloud|k8scloudprovider|openpolicyagent|otel|jaegertracing|victoriametrics|curlimages|falcosecurity|newrelic|confluentinc|apache)

# Anyone who builds an image with a bare name gets `docker.io/library/`, so these are listed one by one.
officialImages: >
  alpine amazonlinux bash busybox caddy cassandra centos consul debian docker elasticsearch fedora fluentd golang
  haproxy httpd influxdb kibana kong mariadb memcached mongo mysql nats nginx node openjdk perl php postgres python
  rabbitmq redis registry ruby telegraf tomcat traefik ubuntu vault wordpress zookeeper

# Conditions' messages, one a line.
messages:
  - kubelet is posting ready status(\. AppArmor enabled)?
  - kubelet has (sufficient (memory|PID|disk space) available|no disk pressure)
  - (NodeController create implicit|RouteController created a) route
  - (Flannel|Calico|Cilium) is running on this node
  - Weave pod has set this
  - kernel has no deadlock
  - (Filesystem is not read-only|Root filesystem is not read only|Filesystem is healthy)
  - (kubelet|docker|containerd|node|docker overlay2) is functioning properly
  - (kubelet|container runtime) service is up
  - Default sysctls are in effect, no unexpected sysctl changes
  - "No deprecation risk: did not find any deprecated '(auths|configs|mirrors)' field in containerd's config"
  - "No deprecation risk: did not (use v1alpha2 CRI|pull any schema v1 images)"
  - 'No deprecation risk: did not find any deprecations other than 3 configs fields \(auths/configs/mirrors\), pulling
    schema v1 images and using v1alpha2 CRI\.'
  - (Swap is not active|XFS has not shutdown|UEFI CPER has no fatal error)
  - VM has no scheduled ((Freeze|Reboot|Redeploy|Preempt|Terminate) )?event
  - Node is a voting member of the etcd cluster
  - Monitoring for the (ContainerRuntime|Kernel|Networking|Storage|AcceleratedHardware) system is active

# What the user agents of well-known programs have in them, besides `words`.
userAgentWords: >
  alloy bit collector contrib curl darwin datadog dirty fabric falco felix filebeat flanneld format ipamd java
  kindnet kindnetd metricbeat nfd okhttp opentelemetry otel otelcol promtail python ruby rust speaker typha v vector

# The vocabulary of Kubernetes, of clouds and of hardware. Keys, condition types and reasons, field managers and
# versions keep these words. The values of other keys do not, as a cluster may well be called `prod-gpu`.
words: >
  a aarch about above accelerated accelerator accelerators access ack acn action active adapter additional addon
  addons addr address addresses admin aes affinity after agent agentpool agents ai aks al alb alias alibaba aliyun all
  allocatable allow allowed alma almalinux alpha alpine amazon amd ami ampere amzn an analytics ancient and annotate
  annotation annotations ansible anthos antrea any api apiserver app apparmor application applied apply approved apps
  arc arch architecture archive are argo argocd args arm armor art artifact as assignable at attach attachable
  attached auth authorized auths auto autopilot autoscale autoscaler autoscaling availability available aws az azure
  azurelinux backend backfill backup bad balanced balancer balancers bandwidth bare baremetal base based basic batch
  be been before benchmark beta bf big billing blackwell blob block blue bookworm boot bootstrap bottlerocket bpf
  brand bridge broken build builder builds bullseye burst bursting business buster by ca cache calico can canal canary
  capability capable capacity capi cassandra category cbl cbs cc ccm ce center centos central ceph cgroup cgroups
  change changed changes channel chassis check checks ci cidr cidrs cilium cinder civo class classic cli clickhouse
  client clique clock cloud cluster clusters cm cni code cold com commit common compact compartment compatibility
  compliance compliant component compute condition confidential config configs configuration configured connection
  consolidated container containerd containers control controller controlplane coprocessor cordon cordoned core coreos
  cores corrupt corruption cos cost count coverage cper cpu cpuid cpumanager cpus crawler create created creator cri
  crio critical cron cronjob crun csi cstate cuda current custom customer daemon daemonset dashboard dask data
  database databases datacenter dataplane datastore date dax db dc dcgm deadlock deb debian debug decoder dedicated
  default degraded delegation delete demand department deploy deployment deprecated deprecation deprecations
  deprovision description desired desktop detach detected detector dev development device devices dgxc did digitalocean direct dobs
  dirty disable disabled discovery disk diskplugin disks display distribution distro dns do docker dockershim doks
  domain done down dp dpdk dpu dpv dra drain drained drift drifted driver drivers ds dual durable dynamic east ebpf
  ebs ec edge edit efa effect efs egress eks eksbuild eksctl el elastic elasticsearch elb elrepo emr enable enabled
  encap encoder encrypted encryption endpoint engine eni enterprise env environment ephemeral epyc error errors esxi
  etcd etl event events eviction exclude exclusive expected experiment experimental expires expiry exporter ext
  extended extension external extra fabric failed failure fallback false family fargate fast fatal fault fc feature
  features fedora fetch field fields file filestore filesystem find fips firmware first flannel flatcar flavor fleet
  flex flink flow fluent fluentd flux focal for found fpga free freeze frequency frequent from frontend fs full
  function functioning fuse gameserver garden gardener gated gateway gb gce gcfs gcp gdpr ge geforce gen general
  generation generic gfd gi gib git gitlab gke global gnu go google governor gpu gpus graviton green grid group groups
  gtx guid gvisor gvnic gw gzip ha hadoop handler hardware has hash hat have hbm hca hcloud hdd hdfs health healthy
  helm hetzner high highly highmem hipaa hop hopper host hosted hostedvm hostname hosts hot hpc http hub hugepages
  hybrid hyperdisk hypershift hyperthreading hypervisor hz iaas iam ib ibm icelake id identity idle ids ifaddr ifaddrs
  image images implicit in index inference infiniband info infra infrastructure ingest ingestion ingress init
  initialized install installed installer instance instancegroup instances intel intent interactive interface internal
  interruptible io iommu ip ipam ipconfig ipip ips iptables ipv is iscsi iso isolate isolated isolation issue issues
  istio jammy jellyfish jenkins job jobs journal jpeg jupyter k0s k3d k3s k8s kafka kapsule karpenter kata kdump keep
  kepler kernel key keys kibana kind kops kube kubeadm kubeconfig kubectl kubelet kubernetes kubespray kubevirt kured
  kurl kustomize kvm label labeler labels large last latency latest launch launcher layer lb le leader lease legacy
  level libvirt license lifecycle like limit link linode linux linuxkit live lke load loadbalancer loaded loadedmodule
  local location lock log logging logs loki longhorn lovelace low lrp lrs lts lustre lvm mac machine
  machineconfiguration machines main maintenance major managed management manager manual manufacturer map mariner masq
  masquerade master max maxwell mcs medium mellanox mem member memory mesh meta metadata metal metrics mgmt mhz mi
  micro microk8s microsoft mig migrated migration min minikube minor mirrors missing mixed ml mlx mode model module
  mongo mongodb monitor monitoring mount mps msft mshv mtu multi multiprocessor multithreading multus mutation mysql
  name names namespace nat native net netd network networking neuron neuroncore new next nfd nfs nginx nic nitro nixos
  nlb no noble node nodeclaim nodeclass nodegroup nodeid nodelink nodename nodenetwork nodepool nodepurpose nodes
  nodeset nodetype non none nonrotationaldisk normal north not notebook npd ntp num numa number nv nvidia nvl nvlink
  nvme nvsentinel nvsm nx observability observed oci ocp ocs of ofa ofed off offline ok oke old on ondemand only
  onprem oom oops open openapi openebs opensearch openshift openstack operating operator ops optimized or oracle
  orbstack orchestrator org origin os ostree other out overlay overprovision overprovisioning ovh ovn ovs owned owner
  paravirtual part partition pascal passive patch path pause pci pcie pd peer pending per performance permanent
  persistent phase physical pid pinned pipeline pki placement plan plane platform plow plugin pod podman podnetwork
  pods policy pool pools port post postgres posting power ppc preempt preemptible preemption prefix premium present
  pressure preview prewarm primary priority private problem problems process prod product production profile program
  project prometheus promoted properly properties protection protocol provided provider provision provisioned
  provisioner provisioning proxy proxymux pstate public pull pulling pulumi purpose pve python qa qemu quadro queue
  queued quota rabbitmq rack raid ram rancher range raspi ratio ray rbd rc rdma rdt read reader readiness readonly
  ready realtime reason reboot rebooting recycle red redeploy redhat redis region regional register registered
  registration registry regular relaxed release remote repair replica replicas report reporting request requested
  required reservation reserved resource resourcegroup resources restart restarts restricted restriction rev revision
  rhaos rhcos rhel risk rke rke2 rocky role roles rollout rook root rotational route routed router routes routing row rt
  rtx run runc runner runners running runsc runtime runtimes sandbox sandboxed scalable scale scalesetpriority
  scaleway scaling schedulable schedule scheduled scheduler scheduling schema scope scratch search secondary secret
  secure security segment selector selinux server servers service services serving set sets setup sev sgx shadow shape
  shard shared sharing shut shutdown side sidecar simd simulated single site size sku skyhook sles slice slicing slot
  slow slurm small smt snapshot snp sock socket software source south space spare spark spec special speed spot sriov
  ssd ssh sst stable stack stage staging standard standby start startup state stateful statefulset stateless static
  status sticky storage storageprofile storagetier store strategy stream streaming subblock subnet subnets
  subscription subsystem success sufficient supervisor support supported suse sustained svc svccontroller swap swarm
  swiftv switch sxm sync synced sys sysctl sysctls system systemd tag tagged tags taint taints talos tanzu target task
  tdx team telemetry template temporary tenancy tenant terminate terminated termination terraform tesla test testing
  than that the this threads throughput tier time timestamp tke tkg tl to token tooling toolkit tools topology total
  tpu traffic training transit trino trixie true trunk trusted ttl tun tuned tuning tunnel turbo turing type types ubi
  ubuntu uefi uek uid unavailable unexpected unit unix unknown unmanaged unregister untrusted up update updated
  updater upgrade upgraded upgrading usage usb use used user users using utility utilization utils uuid valid
  validator value values var variant vault vcpu vendor version vf vfio vgpu vip virt virtio virtual virtualization
  virtualized vlan vm vms vmss vmware vnet vni volta volume volumes voter voting vpc vpn vram vsphere vtep vxlan wait
  warm was wasm watchdog weave web webhook weight west win window windows wireguard with work worker workers workflow
  workload workloads wrangler writable writer wsl xen xeon xfs xlarge yarn yes zonal zone zones
