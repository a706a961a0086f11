FROM node:22-alpine AS build
WORKDIR /build
COPY package.json package-lock.json .npmrc ./
COPY shared/package.json shared/
COPY server/package.json server/
COPY client/package.json client/
RUN npm ci --ignore-scripts --no-audit --no-fund
COPY . .
RUN npm run build
RUN npm ci --omit=dev --workspaces=false --ignore-scripts --no-audit --no-fund

FROM node:22-alpine
WORKDIR /app
COPY --from=build /build/package.json /build/LICENSE /build/NOTICE.md ./
COPY --from=build /build/node_modules node_modules
COPY --from=build /build/dist dist
RUN mkdir /data && chown node:node /data && ln -s /app/dist/cli.js /usr/local/bin/parlor && chmod +x dist/cli.js
ENV NODE_ENV=production PORT=3000 DATA_DIR=/data
USER node
EXPOSE 3000
HEALTHCHECK --interval=5s --timeout=3s --start-period=20s CMD wget -q -O /dev/null "http://127.0.0.1:$PORT/readyz"
CMD ["parlor"]
