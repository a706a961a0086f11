# Two Parlor nodes on one Redis, behind nginx. `docker compose up -d --build`, then open http://localhost:3000.
# Any of docs/settings.md can go in a file named .env beside this one.

name: parlor

x-node: &node
  build: .
  restart: unless-stopped
  init: true
  read_only: true
  cap_drop: [ALL]
  stop_grace_period: 15s
  env_file:
    - path: .env
      required: false
  environment:
    # In .env, PORT is nginx's.
    PORT: "3000"
    REDIS_URL: redis://redis:6379
    TRUST_PROXY: ${TRUST_PROXY:-1}
    PUBLIC_URL: ${PUBLIC_URL:-}
    BASE_PATH: ${BASE_PATH:-}
    METRICS_TOKEN: ${METRICS_TOKEN:-}
    TZ: ${TZ:-UTC}
    BACKUP_DIR: /data/backups
  volumes:
    - backups:/data
  depends_on:
    redis:
      condition: service_healthy

services:
  redis:
    image: redis:7-alpine
    restart: unless-stopped
    command: redis-server --appendonly yes --appendfsync always --maxmemory-policy noeviction
    volumes:
      - redis:/data
    healthcheck:
      test: redis-cli ping | grep -q PONG
      interval: 5s
      timeout: 3s
      start_period: 60s

  # The image brings their health check.
  parlor1: *node
  parlor2: *node

  nginx:
    image: nginx:stable-alpine
    restart: unless-stopped
    ports:
      - ${PORT:-3000}:8080
    volumes:
      - ./deploy/nginx-main.conf:/etc/nginx/nginx.conf:ro
      - ./deploy/nginx.conf:/etc/nginx/conf.d/default.conf:ro
    healthcheck:
      test: wget -q -O /dev/null http://127.0.0.1:8080/readyz
      interval: 10s
      timeout: 5s
    # nginx looks the nodes up when it starts, and a new container may have a new address.
    depends_on:
      parlor1: &healthy
        condition: service_healthy
        restart: true
      parlor2: *healthy

volumes:
  redis:
  backups:
