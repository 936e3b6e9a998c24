// @ts-check
// Prints Phaser's nanoseconds for a place and a tangent on the cubic legs given as JSON.
const Path = require('phaser/src/curves/path/Path');
const CubicBezier = require('phaser/src/curves/CubicBezierCurve');
const Vector2 = require('phaser/src/math/Vector2');

/** @type {number[][]} */
const legs = JSON.parse(process.argv[2]);
const path = new Path();
for (const leg of legs) path.add(new CubicBezier(leg));

/** @type {number[]} */
const shares = Array.from({ length: 100000 }, Math.random);
const place = new Vector2();
const tangent = new Vector2();
let best = Infinity;
for (let round = 0; round < 10; ++round) {
    const start = process.hrtime.bigint();
    for (const share of shares) {
        path.getPoint(share, place);
        path.getTangent(share, tangent);
    }
    best = Math.min(best, Number(process.hrtime.bigint() - start) / shares.length);
}
console.log(best);
