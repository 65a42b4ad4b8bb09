import type * as Unpdf from 'unpdf';
import type { rulesOf } from './pdf-rules.js';

/** A piece of text as a page draws it. `y` is its baseline, and grows down the page. */
export interface PdfItem {
  text: string;
  x: number;
  y: number;
  width: number;
  size: number;
  bold: boolean;
  italic: boolean;
  /** It is what a form's field holds, and no part of the page's own drawing. */
  filledIn?: boolean;
}

export interface Rectangle {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export interface PdfPage {
  width: number;
  height: number;
  /** In the order of drawing. */
  items: PdfItem[];
  /** The level and upright lines that it draws. */
  rules: Rectangle[];
  isMirrored?: boolean;
}

export type PdfText = { pages: PdfPage[] } | { tooManyPages: number } | { error: { name: string; message: string } };

/**
 * Runs in a worker thread, which is sent this function's source so that no bundle needs a second file.
 * It therefore uses nothing from outside itself, and declares no inner function by name.
 */
export async function extractText(
  unpdf: typeof Unpdf,
  findRules: typeof rulesOf,
  data: Uint8Array,
  maxPages: number,
): Promise<PdfText> {
  // PDF.js needs this to load fonts, and Node 20 lacks it.
  if (!('transferToFixedLength' in ArrayBuffer.prototype)) {
    Reflect.set(ArrayBuffer.prototype, 'transferToFixedLength', function (this: ArrayBuffer, length?: number) {
      return this.slice(0, length);
    });
  }
  let pdf: Awaited<ReturnType<typeof Unpdf.getDocumentProxy>> | undefined;
  try {
    // Images are never decoded, fonts never compiled to code, and nothing is fetched.
    pdf = await unpdf.getDocumentProxy(data, { isEvalSupported: false, maxImageSize: 0, verbosity: 0 });
    if (pdf.numPages > maxPages) return { tooManyPages: pdf.numPages };
    const pages: PdfPage[] = [];
    const fonts = new Map<string, string>();
    for (let number = 1; number <= pdf.numPages; number++) {
      const page = await pdf.getPage(number);
      const drawn = (await page.getTextContent()).items.flatMap((item) =>
        'str' in item && item.str.trim() ? item : [],
      );
      // Only drawing a page tells its fonts' names and its lines. It is slow, so it is done for new fonts and columns alone.
      const unknown = new Set(drawn.map(({ fontName }) => fontName).filter((font) => !fonts.has(font)));
      const hasColumns = drawn.some(({ transform: [, tilt, , , x], height }, at) => {
        const before = drawn[at - 1];
        return tilt !== 0 || (before && x - before.transform[4] - before.width > height / 2);
      });
      const drawing = unknown.size > 0 || hasColumns ? await page.getOperatorList({ annotationMode: 0 }) : undefined;
      for (const font of unknown) fonts.set(font, (page.commonObjs.has(font) && page.commonObjs.get(font)?.name) || '');

      const fields = (await page.getAnnotations()).flatMap((field) => {
        const { fieldType, fieldValue, options, checkBox, radioButton, exportValue, buttonValue } = field;
        if (field.hidden || field.password) return [];
        let text = fieldType === 'Tx' && typeof fieldValue === 'string' ? fieldValue : '';
        if (checkBox || radioButton) text = fieldValue === (exportValue ?? buttonValue) ? '☑' : '☐';
        if (fieldType === 'Ch') {
          const names = new Map(
            options.map((option: Record<string, string>) => [option.exportValue, option.displayValue]),
          );
          text = fieldValue.map((value: string) => names.get(value) ?? value).join(', ');
        }
        return text.trim() ? { ...field, text: text.replace(/\s+/g, ' ') } : [];
      });

      // The page is turned so that most of its text is level. The rest is watermarks and stamps.
      const views = [0, 90, 180, 270].map((rotation) => {
        const viewport = page.getViewport({ scale: 1, rotation });
        const { width, height, transform } = viewport;
        const [a = 1, b = 0, c = 0, d = 1, e = 0, f = 0] = transform;
        const items = drawn.flatMap(({ str, transform: [dx, dy, , , x, y], width, height, fontName }) => {
          if (a * dx + c * dy <= 10 * Math.abs(b * dx + d * dy)) return [];
          const font = fonts.get(fontName) ?? '';
          const style = {
            bold: /bold|black|heavy|demi|-bd|cmbx/i.test(font),
            italic: /italic|oblique|it$/i.test(font),
          };
          return { text: str, x: a * x + c * y + e, y: b * x + d * y + f, width, size: height || 1, ...style };
        });
        return { width, height, items, viewport };
      });
      const { viewport, ...level } = views.reduce((best, view) =>
        view.items.length > best.items.length ? view : best,
      );
      const filled = fields.map(({ text, rect, multiLine, defaultAppearanceData }): PdfItem => {
        const [x1, y1, x2, y2] = viewport.convertToViewportRectangle(rect);
        const [top, tall] = [Math.min(y1, y2), Math.abs(y2 - y1)];
        const size = Math.min(defaultAppearanceData?.fontSize || 10, tall) || 1;
        // A viewer starts several lines at the top of their box, and centres a single one.
        const y = top + (multiLine ? Math.min(1.2 * size, tall) : tall / 2 + size / 3);
        const width = Math.min(Math.abs(x2 - x1), (text.length * size) / 2);
        return { text, x: Math.min(x1, x2), y, width, size, bold: false, italic: false, filledIn: true };
      });
      const rules = drawing ? findRules(await unpdf.getResolvedPDFJS(), drawing, viewport.transform) : [];
      pages.push({ ...level, items: [...level.items, ...filled], rules });
      page.cleanup();
    }
    return { pages };
  } catch (error) {
    return { error: { name: (error as Error).name, message: (error as Error).message } };
  } finally {
    await pdf?.destroy();
  }
}
