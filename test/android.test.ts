import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { appIcon } from '../scripts/app-icon.js';

test('the Android project is generated and synced, with its id, its icons and the site', async () => {
  // It must lie inside the checkout, to find Capacitor's packages.
  const dir = 'dist/android-test';
  const clean = () => rmSync(dir, { recursive: true, force: true });
  clean();
  onTestFinished(clean);
  const args = ['scripts/android.js', '--dir', dir, '--id', 'org.example.chests', '--sync-only'];
  execFileSync(process.execPath, args, { stdio: 'pipe' });

  const app = `${dir}/project/app`;
  expect(readFileSync(`${app}/build.gradle`, 'utf8')).toContain(
    'applicationId "org.example.chests"',
  );
  expect(
    readFileSync(`${app}/src/main/res/mipmap-xxxhdpi/ic_launcher.png`).equals(await appIcon(192)),
  ).toBe(true);
  expect(existsSync(`${app}/src/main/assets/public/wheel/index.html`)).toBe(true);
});
