# Quizhall beside a separate PostgreSQL. The image also runs alone: see docs/installing.md.
# Put POSTGRES_PASSWORD, QUIZHALL_PUBLIC_URL and any other QUIZHALL_ settings in a file .env beside this one.
name: quizhall

services:
  quizhall:
    build: .
    restart: unless-stopped
    depends_on:
      database:
        condition: service_healthy
    env_file:
      - path: .env
        required: false
    environment:
      DATABASE_URL: postgres://quizhall@database/quizhall
      # Kept out of the URL, where some characters would need escaping.
      PGPASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
      # A container cannot tell by which address phones reach its host.
      QUIZHALL_PUBLIC_URL: ${QUIZHALL_PUBLIC_URL:?set it in .env to the address that players use}
    ports:
      - ${PUBLISH:-127.0.0.1:3000}:3000
    ulimits:
      # Each player holds a socket.
      nofile: 262144
    read_only: true
    volumes:
      # Imports and exports pass through here, and may be too large for memory.
      - transit:/tmp
      # The data folder, named so that it outlasts the container. The database is not in it.
      - data:/var/lib/quizhall
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]

  database:
    image: postgres:18
    restart: unless-stopped
    environment:
      POSTGRES_USER: quizhall
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
    shm_size: 256mb
    volumes:
      - database:/var/lib/postgresql
    healthcheck:
      # Over TCP, because the server that makes a new database listens only on its socket.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=quizhall]
      interval: 5s
      retries: 12

volumes:
  data:
  database:
  transit:
