# Each pod is about 44 kB as JSON, nearly all of it in its environment.
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: 4
  selector:
    matchLabels: {app: web}
  template:
    metadata:
      labels: {app: web}
    spec:
      containers:
        - name: web
          image: nginx:1.27
          env:
            - name: CONFIG_1
              value: &config |
                A pod grows large when whole files are passed to it in its environment, as this one makes believe.
                A pod grows large when whole files are passed to it in its environment, as this one makes believe.
                A pod grows large when whole files are passed to it in its environment, as this one makes believe.
                A pod grows large when whole files are passed to it in its environment, as this one makes believe.
                A pod grows large when whole files are passed to it in its environment, as this one makes believe.
                A pod grows large when whole files are passed to it in its environment, as this one makes believe.
                A pod grows large when whole files are passed to it in its environment, as this one makes believe.
                A pod grows large when whole files are passed to it in its environment, as this one makes believe.
                A pod grows large when whole files are passed to it in its environment, as this one makes believe.
                A pod grows large when whole files are passed to it in its environment, as this one makes believe.
                A pod grows large when whole files are passed to it in its environment, as this one makes believe.
                A pod grows large when whole files are passed to it in its environment, as this one makes believe.
                A pod grows large when whole files are passed to it in its environment, as this one makes believe.
                A pod grows large when whole files are passed to it in its environment, as this one makes believe.
                A pod grows large when whole files are passed to it in its environment, as this one makes believe.
                A pod grows large when whole files are passed to it in its environment, as this one makes believe.
                A pod grows large when whole files are passed to it in its environment, as this one makes believe.
                A pod grows large when whole files are passed to it in its environment, as this one makes believe.
                A pod grows large when whole files are passed to it in its environment, as this one makes believe.
                A pod grows large when whole files are passed to it in its environment, as this one makes believe.
            - {name: CONFIG_2, value: *config}
            - {name: CONFIG_3, value: *config}
            - {name: CONFIG_4, value: *config}
            - {name: CONFIG_5, value: *config}
            - {name: CONFIG_6, value: *config}
            - {name: CONFIG_7, value: *config}
            - {name: CONFIG_8, value: *config}
            - {name: CONFIG_9, value: *config}
            - {name: CONFIG_10, value: *config}
            - {name: CONFIG_11, value: *config}
            - {name: CONFIG_12, value: *config}
            - {name: CONFIG_13, value: *config}
            - {name: CONFIG_14, value: *config}
            - {name: CONFIG_15, value: *config}
            - {name: CONFIG_16, value: *config}
            - {name: CONFIG_17, value: *config}
            - {name: CONFIG_18, value: *config}
            - {name: CONFIG_19, value: *config}
            - {name: CONFIG_20, value: *config}
