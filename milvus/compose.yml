# Milvus standalone in one container, with its own etcd and plain files for storage.
# docker-compose.yml includes this. It has no password, so it publishes no port.
services:
  milvus:
    image: milvusdb/milvus:v2.6.26
    command: [milvus, run, standalone]
    environment:
      DEPLOY_MODE: STANDALONE
      COMMON_STORAGETYPE: local
      ETCD_USE_EMBED: "true"
      ETCD_DATA_DIR: /var/lib/milvus/etcd
      ETCD_CONFIG_PATH: /milvus/configs/etcd.yaml
    security_opt: [seccomp:unconfined]
    volumes:
      - milvus:/var/lib/milvus
      - ./etcd.yaml:/milvus/configs/etcd.yaml:ro,z
    healthcheck:
      test: [CMD, curl, --fail, --silent, "http://127.0.0.1:9091/healthz"]
      interval: 10s
      timeout: 10s
      start_period: 90s
    # The embedded etcd can panic on a restart, and comes up on the next.
    restart: unless-stopped

volumes:
  milvus:
