// Playwright drives only its own builds of Firefox and WebKit, so these go through WebDriver. Each
// driver is started here, and Selenium Manager, which would download one, never runs.
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { eventually } from '@reverse-hangman/shared/node/testing/kit';
import { Builder, type WebDriver } from 'selenium-webdriver';
import { freePort } from '../../../scripts/free-port.js';
import { run, scratchFolder } from '../../testing/processes';

function onPath(...names: string[]) {
  const folders = process.env.PATH.split(delimiter);
  const path = names.flatMap((name) => folders.map((each) => join(each, name))).find(existsSync);
  if (!path) throw new Error(`This needs ${names.join(' or ')} on PATH.`);
  return path;
}

async function openThrough(driver: string, env, capabilities): Promise<WebDriver> {
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  run(driver, ['--host=127.0.0.1', `--port=${port}`], { HOME: scratchFolder(), ...env });
  await eventually(() => fetch(`${url}/status`));
  return new Builder()
    .disableEnvironmentOverrides()
    .usingServer(url)
    .withCapabilities(capabilities)
    .build();
}

/** geckodriver turns off updates and most reporting by itself. */
const quietFirefox = {
  'app.normandy.enabled': false,
  'browser.region.network.url': '',
  'browser.safebrowsing.downloads.remote.enabled': false,
  'datareporting.healthreport.uploadEnabled': false,
  'datareporting.policy.dataSubmissionEnabled': false,
  'dom.push.connection.enabled': false,
  'media.gmp-manager.updateEnabled': false,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'network.proxy.type': 0,
  'network.trr.mode': 5,
  'services.settings.server': 'data:,#remote-settings-dummy/v1',
  'toolkit.telemetry.enabled': false,
  // Whatever these miss can look up no host.
  'network.dns.disabled': true,
};

export const openFirefox = () =>
  openThrough(
    process.env.GECKODRIVER_PATH ?? onPath('geckodriver'),
    // Without the first, Firefox ignores `services.settings.server`.
    { MOZ_REMOTE_SETTINGS_DEVTOOLS: '1', MOZ_CRASHREPORTER_DISABLE: '1' },
    {
      browserName: 'firefox',
      'moz:firefoxOptions': {
        binary: process.env.FIREFOX_PATH ?? onPath('firefox-esr', 'firefox'),
        args: ['-headless'],
        // Without a graphics card, animations take much of Firefox's time.
        prefs: { ...quietFirefox, 'ui.prefersReducedMotion': 1 },
      },
    },
  );

/** WebKit's MiniBrowser has no traffic of its own, and no way to run without a screen. */
export async function openWebKit() {
  const screen = run(
    onPath('Xvfb'),
    '-displayfd 1 -nolisten tcp -screen 0 1400x1000x24'.split(' '),
  );
  const [, display] = await screen.prints(/(\d+)\n/);
  return openThrough(
    onPath('WebKitWebDriver'),
    // Emulating a graphics card only costs time.
    { DISPLAY: `:${display}`, WEBKIT_DISABLE_COMPOSITING_MODE: '1', NO_AT_BRIDGE: '1' },
    { browserName: 'MiniBrowser' },
  );
}
