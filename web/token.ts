const TOKEN = 'tendersift-token';

// Not a cookie, which would go to every other port of the machine too. A browser may refuse all storage.
let typedToken = '';
export function token(): string {
  try {
    return localStorage.getItem(TOKEN) ?? typedToken;
  } catch {
    return typedToken;
  }
}

export function keepToken(text: string): void {
  typedToken = text;
  try {
    localStorage.setItem(TOKEN, text);
  } catch {}
}
