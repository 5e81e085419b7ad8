# The image runs its own PostgreSQL in /var/lib/quizhall, unless it is given DATABASE_URL.
FROM mambaorg/micromamba:2.9.0 AS micromamba

FROM debian:bookworm-slim AS build
RUN apt-get update \
    && apt-get install -y --no-install-recommends build-essential ca-certificates python3 \
    && rm -rf /var/lib/apt/lists/*
COPY --from=micromamba /bin/micromamba /usr/local/bin/micromamba
WORKDIR /src
COPY . .
# The mounts keep the tools and the compiled dependencies from one build to the next.
RUN --mount=type=cache,target=/root/.cache,sharing=locked \
    --mount=type=cache,target=/root/.cargo,sharing=locked \
    CARGO_TARGET_DIR=/root/.cache/quizhall/target DESTDIR=/out ./run install --prefix /usr/local

FROM debian:trixie-slim
# PostgreSQL's major version is named, since a volume opens only with the one that made it.
# The certificates are for HTTPS calls, and curl is for the health check.
# Debian's own cluster and its placeholder key are not used.
# System V memory frees PostgreSQL from /dev/shm, which has only 64 MB in a container.
RUN mkdir -p /etc/postgresql-common/createcluster.d \
    && echo 'create_main_cluster = false' > /etc/postgresql-common/createcluster.d/quizhall.conf \
    && apt-get update \
    && DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends \
        ca-certificates curl postgresql-17 tini \
    && rm -rf /var/lib/apt/lists/* /etc/ssl/private/ssl-cert-snakeoil.key \
    && echo 'dynamic_shared_memory_type = sysv' >> /usr/share/postgresql/17/postgresql.conf.sample \
    && useradd --uid 10001 --user-group --home-dir /var/lib/quizhall --shell /usr/sbin/nologin quizhall \
    && install -d -o quizhall -g quizhall /var/lib/quizhall
COPY --from=build /out/usr/local /usr/local
# By number, so that an orchestrator can tell that it is not root.
USER 10001:10001
ENV QUIZHALL_ADDR=0.0.0.0:3000 QUIZHALL_DATA_DIR=/var/lib/quizhall
WORKDIR /var/lib/quizhall
VOLUME /var/lib/quizhall
EXPOSE 3000
HEALTHCHECK --start-period=60s CMD ["curl", "--fail", "--silent", "http://127.0.0.1:3000/readyz"]
# tini reaps PostgreSQL, which detaches itself. It signals only Quizhall, which stops PostgreSQL last.
ENTRYPOINT ["tini", "-s", "--", "quizhall"]
CMD ["serve"]
