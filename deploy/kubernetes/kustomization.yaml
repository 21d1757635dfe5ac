# Two nodes. PostgreSQL, Kafka, the ingress and the Secret "precedent" are yours to bring: see docs/deployment.md.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - nodes.yaml
  - service.yaml
labels:
  - pairs:
      app.kubernetes.io/name: precedent
    includeSelectors: true
images:
  - name: precedent
    newTag: 0.1.0
