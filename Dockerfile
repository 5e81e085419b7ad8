# The image has no PostgreSQL: give it DATABASE_URL, as compose.yaml does.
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

FROM debian:bookworm-slim
# The certificates are for Open Trivia DB, and curl is for the health check.
RUN apt-get update \
    && apt-get install -y --no-install-recommends ca-certificates curl \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --uid 10001 --user-group --shell /usr/sbin/nologin quizhall
COPY --from=build /out/usr/local /usr/local
# By number, so that an orchestrator can tell that it is not root.
USER 10001:10001
ENV QUIZHALL_ADDR=0.0.0.0:3000
EXPOSE 3000
HEALTHCHECK --start-period=30s CMD ["curl", "--fail", "--silent", "http://127.0.0.1:3000/readyz"]
ENTRYPOINT ["quizhall"]
CMD ["serve"]
