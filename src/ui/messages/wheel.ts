export const wheelMessages = {};
