/** The most that the server reads of a login, with both boxes together. */
export const MAX_LOGIN_BYTES = 4096;
