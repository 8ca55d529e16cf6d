FROM node:22-slim AS build
WORKDIR /app
COPY . .
# Node 22 has SQLite built in, so libsql's optional native programs are left out.
RUN npm run build && npm ci --omit=dev --omit=optional --ignore-scripts

FROM node:22-slim
WORKDIR /app
COPY --from=build /app/package.json ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/dist dist
RUN ln -s /app/dist/cli/main.js /usr/local/bin/lancecall && mkdir /data && chown node:node /data
USER node
ENV LANCECALL_DATA=/data
VOLUME /data
EXPOSE 3025
HEALTHCHECK CMD ["node", "-e", "fetch('http://127.0.0.1:3025/healthz').then((r) => process.exit(r.ok ? 0 : 1))"]
ENTRYPOINT ["lancecall"]
