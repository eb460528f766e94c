// Runs the Khronos validator on GLBs, and fails on any error or warning.
// usage: node validate.mjs FILE.glb...    in a folder where run.sh installed the packages
import {readFileSync} from 'node:fs';
import {createRequire} from 'node:module';

const validator = createRequire(`${process.cwd()}/`)('gltf-validator');
const WARNING = 1;

for (const path of process.argv.slice(2)) {
    const {issues, info} = await validator.validateBytes(readFileSync(path), {maxIssues: 0, writeTimestamp: false});
    const faults = issues.messages.filter(issue => issue.severity <= WARNING);
    console.log(`${path}: ${info?.totalTriangleCount} triangles, ${issues.numErrors} errors, ${issues.numWarnings} warnings`);
    faults.slice(0, 5).forEach(issue => console.log(`  ${issue.pointer}: ${issue.message}`));
    process.exitCode ||= Number(faults.length > 0 || !(info.totalTriangleCount > 0));
}
