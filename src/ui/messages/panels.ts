export const panelMessages = {};
