# A StatefulSet, so that a node keeps its index across restarts. A lost volume costs only a rebuild.
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: precedent
spec:
  serviceName: precedent-nodes
  replicas: 2
  podManagementPolicy: Parallel
  template:
    spec:
      automountServiceAccountToken: false
      # The links would set PRECEDENT_PORT, and KAFKA_* for a service of that name.
      enableServiceLinks: false
      terminationGracePeriodSeconds: 60
      securityContext:
        runAsNonRoot: true
        runAsUser: 10001
        runAsGroup: 10001
        fsGroup: 10001
        fsGroupChangePolicy: OnRootMismatch
        seccompProfile:
          type: RuntimeDefault
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels:
              app.kubernetes.io/name: precedent
      containers:
        - name: precedent
          image: precedent
          ports:
            - name: http
              containerPort: 8080
          envFrom:
            - secretRef:
                name: precedent
          # Named again so that a pod without them does not start. It would get a database or a token of its own.
          env:
            - name: PRECEDENT_DB_URL
              valueFrom:
                secretKeyRef: {name: precedent, key: PRECEDENT_DB_URL}
            - name: PRECEDENT_ADMIN_TOKEN
              valueFrom:
                secretKeyRef: {name: precedent, key: PRECEDENT_ADMIN_TOKEN}
          resources:
            requests: {cpu: "1", memory: 1Gi}
            limits: {cpu: "4", memory: 2Gi}
          # A node is live while it builds its index, however long that takes, and ready only afterwards.
          startupProbe:
            httpGet: {path: /q/health/live, port: http}
            periodSeconds: 2
            timeoutSeconds: 5
            failureThreshold: 150
          livenessProbe:
            httpGet: {path: /q/health/live, port: http}
            timeoutSeconds: 5
            failureThreshold: 6
          readinessProbe:
            httpGet: {path: /q/health/ready, port: http}
            periodSeconds: 5
            timeoutSeconds: 5
          lifecycle:
            # Gives the Service time to stop sending requests here.
            preStop:
              exec:
                command: [sleep, "5"]
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities:
              drop: [ALL]
          volumeMounts:
            - {name: data, mountPath: /var/lib/precedent}
            - {name: tmp, mountPath: /tmp}
      volumes:
        - name: tmp
          emptyDir:
            sizeLimit: 1Gi
  volumeClaimTemplates:
    - metadata:
        name: data
      spec:
        accessModes: [ReadWriteOnce]
        resources:
          requests:
            storage: 10Gi
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: precedent
spec:
  maxUnavailable: 1
  selector:
    matchLabels:
      app.kubernetes.io/name: precedent
