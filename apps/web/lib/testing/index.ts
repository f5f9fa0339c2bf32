export { startTestServer, type TestClient, type TestServer } from "./test-server";
