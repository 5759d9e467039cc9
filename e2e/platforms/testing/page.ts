import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { By, error, type WebDriver, type WebElement } from 'selenium-webdriver';

/** Runs in the page. A screen that has just come up takes no click, so nothing on it counts yet. */
function findControl(pattern: string) {
  if (document.querySelector('[data-settling=true]')) return null;
  const nameOf = (control) =>
    (control.ariaLabel ?? control.labels?.[0]?.textContent ?? control.textContent).trim();
  const all = document.querySelectorAll('a, button, summary, label, input, [role=button]');
  return [...all].findLast(
    (control) =>
      new RegExp(pattern).test(nameOf(control)) &&
      control.checkVisibility() &&
      !control.matches(':disabled, [aria-disabled=true], [type=radio], [inert] *'),
  );
}

/** What a player does in a browser. Controls are found by their names. */
export function pageOf(driver: WebDriver) {
  const text = () => driver.executeScript<string>('return document.body.innerText');
  const peek = (name: RegExp) => driver.executeScript<WebElement>(findControl, name.source);

  async function until<T>(what: string | RegExp, look: () => Promise<T>): Promise<T> {
    try {
      return await driver.wait(look, 60_000, undefined, 50);
    } catch (cause) {
      throw new Error(`Waited for ${what}, and the page says:\n${await text()}`, { cause });
    }
  }

  /** Gives false if there is no such control, or if it has gone or been covered since it was found. */
  async function tryToPress(name: RegExp) {
    try {
      const control = await peek(name);
      await control?.click();
      return Boolean(control);
    } catch (cause) {
      const passing = [
        error.StaleElementReferenceError,
        error.NoSuchElementError,
        error.ElementClickInterceptedError,
        error.ElementNotInteractableError,
      ];
      if (passing.some((kind) => cause instanceof kind)) return false;
      throw cause;
    }
  }

  const find = (name: RegExp) => until(name, () => peek(name));
  const resize = (width, height) => driver.manage().window().setRect({ width, height });

  return {
    text,
    peek,
    find,
    until,
    tryToPress,
    resize,
    labelled: async (ending: string) =>
      (await driver.findElements(By.css(`[aria-label$="${ending}"]`))).length > 0,
    press: (name: RegExp) => until(name, () => tryToPress(name)),
    fill: async (name: RegExp, value: string) => (await find(name)).sendKeys(value),
    sees: (pattern: RegExp) => until(pattern, async () => pattern.test(await text())),
    /** Fails on a page error so far, or if the page is too wide. Saves it in `SCREENSHOTS_DIR`. */
    async check(name: string) {
      const found = await driver.executeScript(`return {
        errors: sessionStorage.errors,
        tooWide: document.documentElement.scrollWidth > innerWidth,
      }`);
      expect({ name, ...found }).toEqual({ name, errors: '', tooWide: false });
      const folder = process.env.SCREENSHOTS_DIR;
      if (!folder) return;
      const browser = (await driver.getCapabilities()).getBrowserName();
      mkdirSync(folder, { recursive: true });
      writeFileSync(
        join(folder, `${browser}-${name}.png`),
        await driver.takeScreenshot(),
        'base64',
      );
    },
  };
}
