# Settings come from a .env file beside this one; docs/running.md shows how to make it.
x-app: &app
  build: .
  init: true
  restart: unless-stopped
  environment:
    SECRET_KEY: ${SECRET_KEY:?set it in .env}
    ORDERS_API_TOKEN: ${ORDERS_API_TOKEN:?set it in .env}
    PAYMENT_PROVIDER: ${PAYMENT_PROVIDER:?set it in .env}
    EMAIL_URL: ${EMAIL_URL:?set it in .env}
    DEFAULT_FROM_EMAIL: ${DEFAULT_FROM_EMAIL:?set it in .env}
    SITE_URL: ${SITE_URL:?set it in .env}
    ORDERS_WEBHOOK_URL: ${ORDERS_WEBHOOK_URL:-}
    ORDERS_WEBHOOK_SECRET: ${ORDERS_WEBHOOK_SECRET:-}
    ALERT_EMAILS: ${ALERT_EMAILS:-}
    ALERT_WEBHOOK_URL: ${ALERT_WEBHOOK_URL:-}
    ALERT_WEBHOOK_SECRET: ${ALERT_WEBHOOK_SECRET:-}
    ALWAYS_SECOND_PERSON: ${ALWAYS_SECOND_PERSON:-}
    CLIENT_IP_HEADER: ${CLIENT_IP_HEADER:-}
    # The health check asks for 127.0.0.1.
    ALLOWED_HOSTS: ${ALLOWED_HOSTS:-localhost},127.0.0.1
    DATABASE_URL: postgresql://sagadesk:${POSTGRES_PASSWORD:?set it in .env}@postgres/sagadesk
    INVENTORY_DATABASE_URL: postgresql://sagadesk:${POSTGRES_PASSWORD}@postgres/inventory
    PAYMENTS_DATABASE_URL: postgresql://sagadesk:${POSTGRES_PASSWORD}@postgres/payments
    DELIVERY_DATABASE_URL: postgresql://sagadesk:${POSTGRES_PASSWORD}@postgres/delivery
    CELERY_BROKER_URL: redis://:${REDIS_PASSWORD:?set it in .env}@redis/0
  depends_on:
    migrate:
      condition: service_completed_successfully
    redis:
      condition: service_healthy

services:
  postgres:
    image: postgres:17
    command: [postgres, -c, max_connections=300]
    restart: unless-stopped
    shm_size: 256mb
    environment:
      POSTGRES_USER: sagadesk
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes:
      - ./config/databases.sql:/docker-entrypoint-initdb.d/databases.sql:ro
      - postgres:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, which opens only once the databases are made.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=sagadesk]
      interval: 2s
      retries: 30

  # No volume: Redis holds nothing that may not be lost.
  redis:
    image: redis:7
    command: [redis-server, --save, "", --requirepass, "${REDIS_PASSWORD}"]
    restart: unless-stopped
    environment:
      REDISCLI_AUTH: ${REDIS_PASSWORD}
    healthcheck:
      test: [CMD-SHELL, redis-cli ping | grep -q PONG]
      interval: 2s
      retries: 30

  migrate:
    <<: *app
    command: [python, manage.py, migrate_all]
    restart: "no"
    depends_on:
      postgres:
        condition: service_healthy

  web:
    <<: *app
    command: [gunicorn, --config, "python:config.gunicorn", --bind, "0.0.0.0:8000"]
    ports:
      - 127.0.0.1:${PORT:-8000}:8000
    healthcheck:
      test:
        - CMD
        - python
        - -c
        - from urllib.request import urlopen; urlopen("http://127.0.0.1:8000/readyz", timeout=5)
      interval: 10s
      start_period: 20s

  worker:
    <<: *app
    command: [celery, --app, config.celery, worker, --concurrency, "2", --without-gossip, --without-mingle]
    stop_grace_period: 30s

  beat:
    <<: *app
    command: [celery, --app, config.celery, beat]

volumes:
  postgres:
