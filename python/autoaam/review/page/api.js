// Requests to the server. An error has its HTTP `status`, unless the server did not respond.
export async function request(path, body) {
  const options = body ? {method: "POST", body: JSON.stringify(body), headers: {"Content-Type": "application/json"}} : {};
  const response = await fetch(path, options).catch(() => { throw new Error("the server does not respond"); });
  if (response.ok) return response;
  const {error} = await response.json().catch(() => ({error: "the server refused the request"}));
  throw Object.assign(new Error(error), {status: response.status});
}

export const fetchJson = async (path, body) => (await request(path, body)).json();
export const setup = await fetchJson("setup");
