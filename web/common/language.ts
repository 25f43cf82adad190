import { importAfresh } from '../../src/ui/kit/late-code.ts';
import { Wording, type Message, type Messages } from '../../src/ui/messages/wording.ts';
import { shared } from './shared.ts';

export type PageLocale = Record<keyof BonusroundMessages, Message>;

const LOCALES: Record<string, (() => Promise<{ default: PageLocale }>) | undefined> = {
  en: undefined,
  de: () => import('../locales/de.ts'),
  es: () => import('../locales/es.ts'),
  ja: () => import('../locales/ja.ts'),
  ar: () => import('../locales/ar.ts'),
};

/** English is better than a page that never shows. */
const LONGEST_WAIT_MS = 8000;

type Language = { locale?: string; messages?: Partial<Messages> };

/** The elements' properties, of which English needs neither. A screen swapped in place shares it. */
export const language: Language = shared('language', {});

/** Takes the first of the browser's languages that we have. It never fails. */
export async function loadLanguage(): Promise<void> {
  const baseOf = (tag = ''): string => tag.split('-')[0]!;
  const locale = navigator.languages.find((tag) => baseOf(tag) in LOCALES);
  const load = LOCALES[baseOf(locale)];
  if (!load) return;
  const loaded = await Promise.race([
    importAfresh(load).catch(() => {}),
    new Promise<void>((resolve) => setTimeout(resolve, LONGEST_WAIT_MS)),
  ]);
  if (!loaded) return;
  const { say, dir } = new Wording(Object.assign(language, { locale, messages: loaded.default }));
  Object.assign(document.documentElement, { lang: locale, dir });
  for (const line of document.querySelectorAll<HTMLElement>('[data-say]')) {
    line.textContent = say(line.dataset.say as keyof BonusroundMessages);
  }
}
