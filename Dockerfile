FROM node:22-bookworm-slim AS build
WORKDIR /src
COPY . .
RUN npx -y pnpm build
# The build holds everything but the root package's dependencies, which pnpm installs here at their locked versions.
RUN rm -rf node_modules apps/*/node_modules packages/*/node_modules \
  && npx -y pnpm install --prod --frozen-lockfile --ignore-scripts --filter taproom

FROM node:22-bookworm-slim
ENV NODE_ENV=production PORT=3000 DATA_DIR=/data
WORKDIR /app
COPY --from=build /src/package.json /src/LICENSE ./
COPY --from=build /src/node_modules node_modules
COPY --from=build /src/dist dist
RUN install -d -o node -g node /data
USER node
VOLUME /data
EXPOSE 3000
HEALTHCHECK --interval=10s --timeout=5s --start-period=60s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/readyz`).then((r) => process.exit(r.ok ? 0 : 1))"]
CMD ["node", "dist/taproom.js"]
