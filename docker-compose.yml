# Redis, one gateway and two workers. .env needs a bot's token and REDIS_PASSWORD.
# More workers: docker compose up -d --scale worker=6
# A model on this machine too: docker compose --profile local-model up -d (docs/models.md)
x-tutor: &tutor
  build: .
  env_file: .env
  environment:
    REDIS_URL: redis://:${REDIS_PASSWORD:?put REDIS_PASSWORD in .env}@redis:6379/0
    MATHTUTOR_DATA_DIR: /data
    TELEGRAM_WEBHOOK_LISTEN: 0.0.0.0
  volumes:
    - data:/data
  depends_on:
    redis:
      condition: service_healthy
  extra_hosts: ["host.docker.internal:host-gateway"]
  init: true
  restart: unless-stopped
  stop_grace_period: 60s
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  logging: &logging
    driver: local

services:
  redis:
    image: redis:8
    command:
      - redis-server
      - --requirepass
      - ${REDIS_PASSWORD:?put REDIS_PASSWORD in .env}
      - --appendonly
      - "yes"
      - --appendfsync
      - always
      - --save
      - ""
      - --maxmemory
      - ${REDIS_MAXMEMORY:-2gb}
      - --maxmemory-policy
      - noeviction
    environment:
      REDISCLI_AUTH: ${REDIS_PASSWORD:?put REDIS_PASSWORD in .env}
    healthcheck:
      test: ["CMD-SHELL", "redis-cli ping | grep -q PONG"]
      interval: 5s
      start_period: 5m
    volumes:
      - redis:/data
    restart: unless-stopped
    logging: *logging

  gateway:
    <<: *tutor
    command: ["run", "--gateway"]
    # For a Telegram webhook, behind a proxy that ends TLS:
    # ports:
    #   - 127.0.0.1:8443:8443

  worker:
    <<: *tutor
    command: ["worker"]
    deploy:
      replicas: 2

  # It has no published port, so only the tutor can reach it.
  model:
    image: ollama/ollama
    profiles: [local-model]
    environment:
      OLLAMA_NUM_PARALLEL: "2"
      OLLAMA_KEEP_ALIVE: "-1"
    healthcheck:
      test: ["CMD", "ollama", "list"]
      interval: 10s
    volumes:
      - models:/root/.ollama
    restart: unless-stopped
    logging: *logging

volumes:
  models:
  redis:
  data:
