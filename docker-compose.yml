x-node: &node
  build: .
  init: true
  restart: unless-stopped
  environment:
    REDIS_URL: redis://redis:6379
    # One hop: the proxy below. Make it 2 with a TLS proxy in front of that.
    TRUST_PROXY: ${TRUST_PROXY:-1}
    # Passed on from the shell or a .env file, when they are set there.
    PUBLIC_URL:
    ROOM_PASSWORD:
    OPERATOR_TOKEN:
    METRICS_TOKEN:
    PUSH_ORIGINS:
    RATE_LIMITS:
    LIVE_LIST:
    KEPT_ROOM_DAYS:
    SAVED_GAME_DAYS:
    WORD_LIST:
    WORD_LIST_ES:
    WORD_LIST_FR:
    WORD_LIST_DE:
    WORD_LIST_NL:
    WORD_LIST_PL:
  volumes:
    # So that WORD_LIST=word-lists/mine.txt names the same file here and in the container.
    - ./word-lists:/app/word-lists:ro
  depends_on:
    redis:
      condition: service_healthy

services:
  proxy:
    image: nginx:stable-alpine
    restart: unless-stopped
    ports:
      # With TRUST_PROXY set there is a proxy in front, and anyone who got round it could claim any address. So the port
      # is then for this machine alone, unless BIND names another of its addresses.
      - target: 8080
        published: "${PORT:-3000}"
        host_ip: "${BIND:-${TRUST_PROXY:+127.0.0.1}}"
    volumes:
      - ./deploy/nginx.conf:/etc/nginx/nginx.conf:ro
    # nginx looks the nodes up as it starts, and a new container can have a new address.
    depends_on:
      taproom-1: { condition: service_healthy, restart: true }
      taproom-2: { condition: service_healthy, restart: true }

  taproom-1: *node
  taproom-2: *node

  redis:
    image: redis:7-alpine
    restart: unless-stopped
    # Every write is on disk before it is acknowledged, and nothing is ever evicted.
    command: redis-server --appendonly yes --appendfsync always --maxmemory-policy noeviction
    volumes:
      - redis-data:/data
    healthcheck:
      test: ["CMD-SHELL", "redis-cli ping | grep -q PONG"]
      interval: 5s
      timeout: 3s
      retries: 12

volumes:
  redis-data:
