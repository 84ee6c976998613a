global:
  scrape_interval: 15s
  evaluation_interval: 15s

rule_files: [alerts.yml]

# A service's name resolves to each of its replicas.
scrape_configs:
  - job_name: agent
    authorization: { credentials_file: /run/secrets/api-token }
    dns_sd_configs: [{ names: [agent], type: A, port: 7777 }]
  - job_name: mcp
    dns_sd_configs: [{ names: [mcp], type: A, port: 8001 }]
  - job_name: ai-gateway
    authorization: { credentials_file: /run/secrets/service-token }
    dns_sd_configs: [{ names: [ai-gateway], type: A, port: 8002 }]
