# Every Ladle image. From the repository's root:
#   docker build --file deploy/Dockerfile --build-arg SERVICE=agent .
# SERVICE is agent, mcp, gateway or app.

ARG FEDORA=44

FROM quay.io/fedora/fedora:${FEDORA} AS builder
RUN dnf install --assumeyes --setopt=install_weak_deps=False python3.13 uv && dnf clean all
ENV UV_PYTHON=/usr/bin/python3.13 UV_LINK_MODE=copy
ARG SERVICE
WORKDIR /source
COPY . .
RUN --mount=type=cache,target=/root/.cache sh deploy/install.sh "${SERVICE}" /opt/ladle

FROM quay.io/fedora/fedora-minimal:${FEDORA}
RUN microdnf install --assumeyes --setopt=install_weak_deps=False python3.13 curl libstdc++ \
    && microdnf clean all \
    && echo 'ladle:x:10001:10001::/cache:/sbin/nologin' >> /etc/passwd \
    && echo 'ladle:x:10001:' >> /etc/group \
    && install --directory --owner=10001 --group=10001 --mode=700 /data /cache
COPY --from=builder /opt/ladle /opt/ladle
ARG SERVICE
ENV SERVICE=${SERVICE} \
    PATH=/opt/ladle/bin:${PATH} \
    HOME=/cache \
    LADLE_HOST=0.0.0.0 \
    LADLE_DATA_DIR=/data \
    LADLE_CACHE_DIR=/cache \
    EMBEDDING_MODEL_DIR=/opt/ladle/embedding-model \
    PYTHONUNBUFFERED=1
USER 10001:10001
WORKDIR /cache
CMD ["sh", "-c", "exec python -P -m ladle_${SERVICE}"]
