# Ladle on your own PostgreSQL and Milvus. Build an overlay on this: see deploy/README.md.
# A release's copy of this file also has `images`, which names the published ones by digest.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: ladle

resources:
  - namespace.yaml
  - app.yaml
  - agent.yaml
  - mcp.yaml
  - ai-gateway.yaml
  - ingress.yaml
  - network-policies.yaml

patches:
  - path: every-service.yaml
    target: { kind: Deployment }

# Every service gets these, so no secret belongs here.
configMapGenerator:
  - name: ladle-settings
    literals:
      - APP_URL=https://ladle.example.org
      - MILVUS_URI=http://milvus:19530
      - LOG_TYPE=json
      # Over MAX_TURN_SECONDS, and under the pods' grace period less their preStop.
      - DRAIN_SECONDS=60
