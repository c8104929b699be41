// The floor: an empty window whose key press makes one IPC call and moves one highlight.
const { app, BrowserWindow, ipcMain } = require('electron');
const { join } = require('node:path');

let highlighted = 0;
ipcMain.handle('next', () => (highlighted = (highlighted + 1) % 12));

void app.whenReady().then(() => {
  const window = new BrowserWindow({
    width: 1366,
    height: 768,
    webPreferences: { preload: join(__dirname, 'preload.cjs') },
  });
  void window.loadFile(join(__dirname, 'index.html'));
});
