# docker compose up                               Ladle, at http://localhost:8501
# COMPOSE_PROFILES=monitoring docker compose up   with Prometheus, Loki, Pyroscope and Grafana
#
# A setting with no value here is taken from .env or the shell. See deploy/README.md.
name: ladle

include:
  - milvus/compose.yml

x-probe: &probe
  interval: 10s
  timeout: 5s
  start_period: 120s

x-ladle: &ladle
  init: true
  restart: unless-stopped
  stop_grace_period: 50s
  cap_drop: [ALL]
  security_opt: [no-new-privileges:true]

x-service: &service
  DRAIN_SECONDS: ${DRAIN_SECONDS:-45}
  OTEL_EXPORTER_OTLP_ENDPOINT: http://jaeger:4318
  # `--profile` cannot change a setting, so these two follow COMPOSE_PROFILES.
  OTEL_EXPORTER_OTLP_LOGS_ENDPOINT: ${OTEL_EXPORTER_OTLP_LOGS_ENDPOINT:-${COMPOSE_PROFILES:+http://loki:3100/otlp/v1/logs}}
  PYROSCOPE_URL: ${PYROSCOPE_URL:-${COMPOSE_PROFILES:+http://pyroscope:4040}}
  LOG_LEVEL:
  LOG_TYPE:

x-backend: &backend
  <<: *service
  LADLE_SERVICE_TOKEN_FILE: /run/secrets/service-token
  DATABASE_URL_FILE: /run/secrets/database-url
  DATABASE_URL:

services:
  app:
    <<: *ladle
    build: { context: ., dockerfile: deploy/Dockerfile, args: { SERVICE: app } }
    environment:
      <<: *service
      LADLE_URL: http://agent:7777
      LADLE_API_TOKEN_FILE: /run/secrets/api-token
      # Whoever reaches the app is the operator. Set this to false before sharing its port.
      APP_AUTO_SIGN_IN: ${APP_AUTO_SIGN_IN:-true}
      MAX_IMAGE_SIZE_MB:
    ports: ["127.0.0.1:${APP_PORT:-8501}:8501"]
    volumes: [app-secrets:/run/secrets:ro]
    depends_on:
      agent: { condition: service_healthy }
    healthcheck:
      <<: *probe
      test: [CMD, curl, --fail, --silent, "http://127.0.0.1:8501/_stcore/health"]

  agent:
    <<: *ladle
    build: { context: ., dockerfile: deploy/Dockerfile, args: { SERVICE: agent } }
    environment:
      <<: *backend
      LADLE_API_TOKEN_FILE: /run/secrets/api-token
      APP_URL: ${APP_URL:-http://localhost:${APP_PORT:-8501}}
      MCP_URL: http://mcp:8001/mcp
      GATEWAY_URL: http://ai-gateway:8002
      MILVUS_URI: ${MILVUS_URI:-http://milvus:19530}
      MILVUS_TOKEN:
      ALLOW_PRIVATE_URLS:
      IMAGE_DETECTION_MODE:
      MAX_HISTORY:
      MAX_IMAGE_SIZE_MB:
      MAX_OUTPUT_TOKENS:
      MAX_TURN_COST_USD:
      MAX_TURN_REQUESTS:
      MAX_TURN_SECONDS:
      MAX_TURN_TOKENS:
      MAX_TURN_TOOL_CALLS:
      MAX_TURNS_IN_FLIGHT:
      MAX_TURNS_PER_MINUTE:
      OIDC_CLIENT_ID:
      OIDC_CLIENT_SECRET:
      OIDC_ISSUER:
      OIDC_OPEN_SIGN_UP:
    ports: ["127.0.0.1:${PORT:-7777}:7777"]
    volumes:
      - agent-secrets:/run/secrets:ro
      - data:/data
    depends_on:
      postgres: { condition: service_healthy }
      mcp: { condition: service_healthy }
      ai-gateway: { condition: service_healthy }
      milvus: { condition: service_started }
    healthcheck:
      <<: *probe
      test: [CMD, curl, --fail, --silent, "http://127.0.0.1:7777/health"]

  mcp:
    <<: *ladle
    build: { context: ., dockerfile: deploy/Dockerfile, args: { SERVICE: mcp } }
    environment:
      <<: *backend
      GATEWAY_URL: http://ai-gateway:8002
      FETCH_PICTURES:
      ALLOW_PRIVATE_URLS:
      MAX_IMAGE_SIZE_MB:
      MIN_INGREDIENT_CONFIDENCE:
      PHOTO_MODELS:
      SPOONACULAR_API_KEY:
      SPOONACULAR_BASE_URL:
      OPEN_FOOD_FACTS_URL:
      OPEN_FOOD_FACTS_READS_PER_MINUTE:
      OPEN_FOOD_FACTS_CONTACT:
    volumes:
      - backend-secrets:/run/secrets:ro
      - data:/data:ro
      - vision-models:/cache
    depends_on:
      postgres: { condition: service_healthy }
    healthcheck:
      <<: *probe
      test: [CMD, curl, --fail, --silent, "http://127.0.0.1:8001/health"]

  ai-gateway:
    <<: *ladle
    build: { context: ., dockerfile: deploy/Dockerfile, args: { SERVICE: gateway } }
    environment:
      <<: *backend
      DAILY_BUDGET_USD:
      GEMINI_API_KEY:
      GEMINI_BASE_URL:
      GEMINI_MODEL:
      LLM_API_KEY:
      LLM_BASE_URL:
      LLM_MODEL:
      PROVIDER_TIMEOUT_SECONDS:
    # For a model server on this machine.
    extra_hosts: [host.docker.internal:host-gateway]
    volumes:
      - backend-secrets:/run/secrets:ro
      - data:/data:ro
    depends_on:
      postgres: { condition: service_healthy }
    healthcheck:
      <<: *probe
      test: [CMD, curl, --fail, --silent, "http://127.0.0.1:8002/health"]

  secrets:
    image: quay.io/fedora/fedora-minimal:44
    command: [sh, /secrets.sh, /secrets]
    environment:
      LADLE_API_TOKEN:
    network_mode: none
    restart: "no"
    volumes:
      - ./deploy/secrets.sh:/secrets.sh:ro,z
      - agent-secrets:/secrets/agent
      - app-secrets:/secrets/app
      - backend-secrets:/secrets/backend
      - grafana-secrets:/secrets/grafana
      - postgres-secrets:/secrets/postgres
      - prometheus-secrets:/secrets/prometheus

  postgres:
    image: postgres:18.1
    environment:
      POSTGRES_USER: ladle
      POSTGRES_PASSWORD_FILE: /run/secrets/password
    # Its log would otherwise quote the rows and statements that fail.
    command: [postgres, -c, log_error_verbosity=terse, -c, log_min_error_statement=panic]
    restart: unless-stopped
    volumes:
      - postgres-secrets:/run/secrets:ro
      - postgres:/var/lib/postgresql
    depends_on:
      secrets: { condition: service_completed_successfully }
    healthcheck:
      <<: *probe
      # Over TCP, which the server of the first start does not answer.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, ladle]

  jaeger:
    image: jaegertracing/jaeger:2.20.0
    restart: unless-stopped
    ports: ["127.0.0.1:16686:16686"]
    healthcheck:
      <<: *probe
      test: [CMD, wget, -q, -O, /dev/null, "http://127.0.0.1:13133/status"]

  prometheus:
    profiles: [monitoring]
    image: prom/prometheus:v3.13.1
    user: "65534"
    restart: unless-stopped
    ports: ["127.0.0.1:9090:9090"]
    volumes:
      - ./deploy/prometheus:/etc/prometheus:ro,z
      - prometheus-secrets:/run/secrets:ro
      - prometheus:/prometheus
    depends_on:
      secrets: { condition: service_completed_successfully }
    healthcheck:
      <<: *probe
      test: [CMD, wget, -q, -O, /dev/null, "http://127.0.0.1:9090/-/ready"]

  loki:
    profiles: [monitoring]
    image: grafana/loki:3.7.8
    command:
      - -config.file=/etc/loki/local-config.yaml
      - -reporting.enabled=false
      - -compactor.retention-enabled=true
      - -compactor.delete-request-store=filesystem
      - -store.retention=336h
    restart: unless-stopped
    volumes: [loki:/loki]
    healthcheck:
      <<: *probe
      test: [CMD, /usr/bin/loki, -health]

  pyroscope:
    profiles: [monitoring]
    image: grafana/pyroscope:2.4.0
    command:
      - -config.file=/etc/pyroscope/config.yaml
      - -usage-stats.enabled=false
      - -self-profiling.disable-push=true
      - -retention-period=336h
    restart: unless-stopped
    volumes: [pyroscope:/data]
    healthcheck:
      <<: *probe
      test: [CMD, /usr/bin/profilecli, ready]

  grafana:
    profiles: [monitoring]
    image: grafana/grafana:13.1.0
    user: "472"
    environment:
      GF_SECURITY_ADMIN_PASSWORD__FILE: /run/secrets/password
      GF_DASHBOARDS_DEFAULT_HOME_DASHBOARD_PATH: /etc/grafana/dashboards/ladle.json
      # No calls home.
      GF_ANALYTICS_REPORTING_ENABLED: "false"
      GF_ANALYTICS_CHECK_FOR_UPDATES: "false"
      GF_ANALYTICS_CHECK_FOR_PLUGIN_UPDATES: "false"
      GF_NEWS_NEWS_FEED_ENABLED: "false"
      GF_PLUGINS_PREINSTALL_DISABLED: "true"
    restart: unless-stopped
    ports: ["127.0.0.1:3000:3000"]
    volumes:
      - ./deploy/grafana/datasources.yml:/etc/grafana/provisioning/datasources/ladle.yml:ro,z
      - ./deploy/grafana/dashboards.yml:/etc/grafana/provisioning/dashboards/ladle.yml:ro,z
      - ./deploy/grafana/ladle.json:/etc/grafana/dashboards/ladle.json:ro,z
      - grafana-secrets:/run/secrets:ro
      - grafana:/var/lib/grafana
    depends_on:
      secrets: { condition: service_completed_successfully }
    healthcheck:
      <<: *probe
      test: [CMD, wget, -q, -O, /dev/null, "http://127.0.0.1:3000/api/health"]

volumes:
  # Your own food data and prices. All else is in PostgreSQL and Milvus.
  data:
  postgres:
  vision-models:
  prometheus:
  loki:
  pyroscope:
  grafana:
  agent-secrets:
  app-secrets:
  backend-secrets:
  grafana-secrets:
  postgres-secrets:
  prometheus-secrets:
