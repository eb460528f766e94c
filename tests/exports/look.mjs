// Pictures GLBs as three.js draws them in Chromium. Nothing is served: the page's requests are answered from files.
// usage: node look.mjs OUT.png SIDE ZOOM FILE.glb...    in a folder where `npm install three playwright-core` ran
import {execSync} from 'node:child_process';
import {writeFileSync} from 'node:fs';
import {createRequire} from 'node:module';
import {fileURLToPath} from 'node:url';

const [output, side, zoom, ...files] = process.argv.slice(2);
const {chromium} = createRequire(`${process.cwd()}/`)('playwright-core');

function fileFor(url) {
    const [, folder, ...rest] = new URL(url).pathname.split('/');
    if (folder === 'model') {
        return files[rest[0]];
    }
    return folder === 'three' ? `node_modules/three/${rest.join('/')}` : fileURLToPath(new URL('look.html', import.meta.url));
}

const browser = await chromium.launch({
    executablePath: execSync('command -v chromium', {encoding: 'utf8'}).trim(),
    args: ['--use-angle=swiftshader', '--enable-unsafe-swiftshader', '--disable-background-networking', '--disable-quic'],
});
try {
    const page = await browser.newPage();
    page.on('console', message => console.log(message.text()));
    await page.route(/^http/, route => route.fulfill({path: fileFor(route.request().url())}));
    await page.goto('http://localhost/');
    await page.waitForFunction('window.look');
    writeFileSync(output, await page.evaluate(given => window.look(...given), [files.length, +side, +zoom]), 'base64');
} finally {
    await browser.close();
}
