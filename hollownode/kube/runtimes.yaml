# All that depends on the container runtime, by the name and version in a Node's containerRuntimeVersion.
# Each runtime's first row is complete, and each later one lists what changed. versions.py explains each key.
containerd:
  "1.0":
    handlers: ["", runc]
    reports_handlers: false
    reports_user: false
    unknown_handler: 'failed to get sandbox runtime: no runtime for "{handler}" is configured'
    failed_lookup: "read udp 127.0.0.1:{port}->127.0.0.1:53: read: connection refused"
  "2.0":
    reports_handlers: true
    reports_user: true
    unknown_handler: 'unable to get OCI runtime for sandbox "{sandbox}": no runtime for "{handler}" is configured'
    failed_lookup: no such host

cri-o:
  "1.0":
    handlers: [runc, ""]
    reports_handlers: false
    reports_user: false
    unknown_handler: failed to find runtime handler {handler} from runtime list
    failed_lookup: no such host
  "1.30":
    reports_handlers: true
  "1.31":
    handlers: [crun, "", runc]
    reports_user: true

# Any other runtime, such as cri-dockerd or kubemark's fake one.
"":
  "0.0":
    handlers: [""]
    reports_handlers: false
    reports_user: false
    unknown_handler: RuntimeHandler "{handler}" not supported
    failed_lookup: no such host
