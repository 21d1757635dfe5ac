apiVersion: v1
kind: Service
metadata:
  name: precedent
spec:
  ports:
    - {name: http, port: 80, targetPort: http}
---
# One address for each node, ready or not, for Prometheus.
apiVersion: v1
kind: Service
metadata:
  name: precedent-nodes
spec:
  clusterIP: None
  publishNotReadyAddresses: true
  ports:
    - {name: http, port: 8080, targetPort: http}
