import assert from "node:assert/strict";
import { test } from "node:test";
import { crc32, deflateSync } from "node:zlib";
import type { Page } from "playwright-core";
import { load } from "../../dist/pgmkit.node.js";
import { assertAccessible, events, open, saveSvg, settled, text, texts, writeScratch } from "./harness.js";

const pgm = await load();
const methods = ["icm", "gibbs", "mean-field", "graph-cut"];

/** A PNG of greys, from its rows of bytes. */
function png(width: number, depth: number, rows: Uint8Array[]): Buffer {
  const words = (...numbers: number[]) => Buffer.from(Uint32Array.from(numbers).buffer).swap32();
  const chunk = (type: string, data: Buffer) => {
    const body = Buffer.concat([Buffer.from(type), data]);
    return Buffer.concat([words(data.length), body, words(crc32(body))]);
  };
  return Buffer.concat([
    Buffer.from("\x89PNG\r\n\x1a\n", "latin1"),
    chunk("IHDR", Buffer.concat([words(width, rows.length), Buffer.of(depth, 0, 0, 0, 0)])),
    chunk("IDAT", deflateSync(Buffer.concat(rows.flatMap((row) => [Buffer.of(0), row])))),
    chunk("IEND", Buffer.alloc(0)),
  ]);
}

/** Two dim greys, side by side. */
function halves(width: number, height: number): Buffer {
  const row = Uint8Array.from({ length: width }, (_, column) => (column < width / 2 ? 20 : 90));
  return png(width, 8, Array(height).fill(row));
}

/** What a tile shows, as −1, 1, or 0 for a colour between. */
async function shown(page: Page, tile: string): Promise<number[]> {
  await settled(page);
  return page.locator(`.${tile} canvas`).evaluate((canvas: HTMLCanvasElement) => {
    const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d");
    copy.drawImage(canvas, 0, 0);
    const greens = [...copy.getImageData(0, 0, canvas.width, canvas.height).data].filter((_, i) => i % 4 === 1);
    return greens.map((green) => (green < 40 ? -1 : green > 245 ? 1 : 0));
  });
}

const count = (pixels: number[], tone: number) => pixels.filter((pixel) => pixel === tone).length;
const openFile = (page: Page, name: string, bytes: string | Buffer) =>
  page.locator("input[type=file]").setInputFiles(writeScratch(name, bytes));

/** Checks every tile against the engine, given what the element last announced. */
async function assertDenoised(page: Page) {
  const { model, input } = (await events(page, "pgm-change")).at(-1);
  const { image, noise, seed } = input;
  const noisy = pgm.addNoise(image, { noise, seed });
  assert.deepEqual(await shown(page, "clean"), image.pixels);
  assert.deepEqual(await shown(page, "noisy"), noisy.pixels);
  for (const method of methods) {
    const result = pgm.denoise(noisy, { ...model, method, seed, truth: image });
    assert.deepEqual(await shown(page, method), result.pixels, method);
    const [wrong, energy] = await texts(page.locator(`.${method} dd`));
    assert.equal(Number.parseInt(wrong, 10), result.wrong);
    assert.ok(Math.abs(Number(energy.replace("−", "-")) - result.energy) <= 0.5, energy);
    assert.ok(result.wrong < noisy.flipped / 2, `${method} leaves ${result.wrong} of ${noisy.flipped}`);
  }
  return { model, ...input };
}

test("a built-in picture is denoised four ways, and follows the controls", async (t) => {
  const page = await open(t, `<pgm-denoise seed="4" bias="0.05"></pgm-denoise>`);
  assert.deepEqual(await events(page, "pgm-change"), []);
  await page.locator(".tools select").first().selectOption("Letters");
  await page.getByRole("slider", { name: "Noise" }).fill("0.1");
  await page.getByRole("slider", { name: "Coupling J" }).fill("0.75");
  await page.getByRole("button", { name: "New noise" }).click();
  await settled(page);
  await page.getByRole("button", { name: "Match fidelity to noise" }).click();
  const { model, noise, seed } = await assertDenoised(page);
  assert.deepEqual(
    [model.coupling, model.fidelity.toFixed(6), model.bias, noise, seed],
    [0.75, "1.098612", 0.05, 0.1, 5],
  );

  await page.locator(".results select").selectOption("Mistakes");
  const [wrong] = await texts(page.locator(".icm dd"));
  assert.equal(count(await shown(page, "icm"), 0), Number.parseInt(wrong, 10));
  await page.locator(".results select").selectOption("Probabilities");
  const doubts = [];
  for (const method of methods) doubts.push(count(await shown(page, method), 0) > 0);
  assert.deepEqual(doubts, [false, true, true, false]);
  await assertAccessible(page);
});

test("an image file is parted into two tones, scaled down if it is large, and denoised", async (t) => {
  const page = await open(t, "<pgm-denoise></pgm-denoise>");
  await openFile(page, "<i>halves.png", halves(40, 30));
  const { image } = await assertDenoised(page);
  assert.deepEqual(
    image.pixels,
    Array.from({ length: 1200 }, (_, i) => (i % 40 < 20 ? -1 : 1)),
  );
  assert.equal(await text(page.locator(".caption")), "<i>halves.png");
  await page.getByRole("slider", { name: "Threshold" }).fill("100");
  assert.equal(count(await shown(page, "clean"), -1), 1200);

  await openFile(page, "large.png", halves(3000, 300));
  assert.equal(await text(page.locator(".clean dd")), "256 × 26");
  assert.equal(await text(page.locator(".caption")), "large.png Scaled down from 3000 × 300.");
  assert.equal(count(await shown(page, "clean"), -1), 128 * 26);
  await page.getByRole("button", { name: "Undo" }).click();
  assert.equal(await text(page.locator(".clean dd")), "40 × 30");
});

test("a bad or vast file is refused by name, and the picture stays", async (t) => {
  const page = await open(t, `<pgm-denoise view="tools pictures"></pgm-denoise>`);
  const before = await shown(page, "clean");
  const files = [
    ["notes.png", "not a picture", /^notes\.png: This is not an image/],
    ["empty.png", "", /^empty\.png: This is not an image/],
    ["header.png", halves(40, 30).subarray(0, 40), /^header\.png: This is not an image/],
    [
      "vast.png",
      png(16_000, 1, Array(9000).fill(new Uint8Array(2000))),
      /^vast\.png: The image is 16000 × 9000 pixels/,
    ],
  ] as const;
  for (const [name, bytes, message] of files) {
    await openFile(page, name, bytes);
    assert.match(await text(page.getByRole("alert")), message);
    assert.deepEqual(await shown(page, "clean"), before);
  }
  const codes = (await events(page, "pgm-error")).map(({ code }) => code);
  assert.deepEqual(codes, ["PARSE_ERROR", "PARSE_ERROR", "PARSE_ERROR", "TOO_LARGE"]);
  await openFile(page, "good.png", halves(2, 1));
  assert.deepEqual(await shown(page, "clean"), [-1, 1]);
  assert.equal(await page.getByRole("alert").count(), 0);
});

test("a reader draws by pointer and by keyboard, and undoes a stroke at a time", async (t) => {
  const page = await open(t, `<pgm-denoise example="blank" view="tools pictures"></pgm-denoise>`);
  const darks = async () => (await shown(page, "clean")).flatMap((tone, i) => (tone < 0 ? [i] : []));
  await page.locator(".tools select").last().selectOption("1");
  const box = await page.locator(".clean canvas").boundingBox();
  const moveTo = (column: number) =>
    page.mouse.move(box.x + ((column + 0.5) / 72) * box.width, box.y + (10.5 / 72) * box.height, { steps: 2 });
  await moveTo(5);
  await page.mouse.down();
  await moveTo(14);
  await page.mouse.up();
  await moveTo(30);
  const line = Array.from({ length: 10 }, (_, i) => 10 * 72 + 5 + i);
  assert.deepEqual(await darks(), line);

  await page.locator(".clean .pixels").focus();
  for (const key of [...Array(9).fill("Control+ArrowDown"), ...Array(9).fill("Control+ArrowRight"), "Space"])
    await page.keyboard.press(key);
  await page.keyboard.press("Shift+ArrowLeft");
  assert.deepEqual(await darks(), [...line, 72 * 72 - 2, 72 * 72 - 1]);
  assert.equal(await text(page.locator(".inputs .unseen")), "Row 72, column 71: Dark");

  await page.getByRole("button", { name: "Clear" }).click();
  assert.deepEqual(await darks(), []);
  for (let i = 0; i < 3; i++) await page.getByRole("button", { name: "Undo" }).click();
  assert.deepEqual(await darks(), line);
  await page.getByRole("button", { name: "Undo" }).click();
  assert.deepEqual(await darks(), []);
});

test("the working follows the pixel and the method that are picked", async (t) => {
  writeScratch("source.png", halves(8, 8));
  const page = await open(
    t,
    `<pgm-denoise src="source.png" noise="0" coupling="1" fidelity="2" readonly></pgm-denoise>`,
  );
  assert.equal(await page.locator(".tools, .drawable, .settings input:enabled, .settings button").count(), 0);
  await page.locator(".icm canvas").click({ position: { x: 2, y: 2 } });
  assert.deepEqual(await texts(page.locator(".lines p")), [
    "Sweep 1: row 1, column 1, where x = -1",
    "s = −1 + (−1) = −2",
    "E(-1) = (−1) × (0 − 1 × (−2) − 2 × (−1)) = −4",
    "E(1) = 0 − 1 × (−2) − 2 × (−1) = 4, so the pixel takes -1",
  ]);
  await page.locator(".magnifiers").press("ArrowDown");
  await page.getByRole("tab", { name: "Mean field" }).click();
  assert.match(await text(page.locator(".lines")), /row 2, column 1.*s = −0\.99933 \+/);
  await page.getByRole("tab", { name: "Graph cut" }).click();
  assert.equal(await text(page.locator(".stepper .hint")), "2 / 9");
  assert.equal(await page.locator(".network .cut").count(), 0);
  await page.locator(".magnifiers .cell").nth(8).click(); // row 2, column 4, at the edge of the dark half
  assert.equal((await texts(page.locator(".network .cut"))).length, 3);
  await page.locator(".working select").selectOption("One pixel");
  assert.equal(await text(page.locator(".stepper .hint")), "2 / 4");

  const saved = await saveSvg(page.locator("pgm-denoise"));
  assert.equal(saved.name, "pgm-denoise.svg");
  for (const word of ["Original", "Graph cut", "The exact minimum"]) assert.ok(saved.words.includes(word), word);
  assert.equal(saved.source.match(/M0 0h4v1H0zM0 1h4/g).length, 6);
});

test("a wrong attribute is named, and the figure goes on without it", async (t) => {
  const attributes = [`noise="2"`, `coupling="strong"`, `seed="0.5"`, `example="dog"`, `algorithm="cut"`];
  const page = await open(t, attributes.map((one) => `<pgm-denoise view="results" ${one}></pgm-denoise>`).join(""));
  const paths = (await events(page, "pgm-error")).map(({ path }) => path);
  assert.deepEqual(paths, ["noise", "coupling", "seed", "example", "algorithm"]);
  assert.equal(new Set(await texts(page.locator(".graph-cut dl"))).size, 1);
});

test("it fits 360 px, dark and in Chinese, and is accessible there", async (t) => {
  const body = `<style>body { background: #16181c; color: #ddd }</style><pgm-denoise algorithm="graph-cut"></pgm-denoise>`;
  const page = await open(t, body, { lang: "zh-CN", viewport: { width: 360, height: 2600 } });
  await openFile(page, "wide.png", halves(200, 4));
  assert.deepEqual(await texts(page.locator(".results .title")), ["ICM", "吉布斯采样", "平均场", "图割"]);
  assert.match(await text(page.locator(".lines")), /源点边容量/);
  assert.equal(await page.locator(".frame.dark").count(), 1);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
  await assertAccessible(page);
});

test("the pictures follow a slider that never rests, and all catch up when it does", async (t) => {
  const page = await open(t, '<pgm-denoise id="slid"></pgm-denoise><pgm-denoise id="set" noise="0.3"></pgm-denoise>');
  await page
    .locator("#slid")
    .getByRole("slider", { name: "Noise" })
    .evaluate(async (slider) => {
      const move = (value) => {
        slider.value = value;
        slider.dispatchEvent(new Event("input", { bubbles: true }));
      };
      const root = slider.getRootNode();
      const shown = () => root.querySelector(".noisy dd").textContent;
      const before = shown();
      // Moves come faster than answers, so no request is still the latest when it is answered.
      const channel = new MessageChannel();
      await new Promise((resolve, reject) => {
        setTimeout(reject, 20_000, new Error("The figure stood still."));
        let moves = 0;
        channel.port1.onmessage = () => {
          move(++moves % 2 ? 0.05 : 0.1);
          if (shown() === before) channel.port2.postMessage(0);
          else resolve();
        };
        channel.port2.postMessage(0);
      });
      move(0.3);
    });
  assert.deepEqual(await texts(page.locator("#slid .tile")), await texts(page.locator("#set .tile")));
});
