services:
  tutor:
    build: .
    env_file: .env
    environment:
      MATHTUTOR_DATA_DIR: /data
      TELEGRAM_WEBHOOK_LISTEN: 0.0.0.0
    volumes:
      - data:/data
    # For a Telegram webhook, behind a proxy that ends TLS:
    # ports:
    #   - 127.0.0.1:8443:8443
    init: true
    restart: on-failure:5
    stop_grace_period: 60s
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]

volumes:
  data:
