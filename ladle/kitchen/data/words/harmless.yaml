# Words that an ingredient line may hold beside its foods. Model-written.
# Never add a word that could be a food: the line would pass with that food unseen.

harmless:
  units: >
    g, gm, gms, gr, gram, gramme, kg, kgs, kilo, kilogram, kilogramme, mg, milligram, oz, ozs, ounce, lb,
    lbs, pound, ml, mls, millilitre, milliliter, cl, centilitre, centiliter, dl, decilitre, deciliter, l,
    lt, ltr, litre, liter, cc, fl, floz, fluid, pint, pt, pts, quart, qt, qts, gallon, gal, gill, cup, c,
    cupful, teacup, mug, mugful, glass, glassful, t, tsp, tspn, ts, teasp, teaspoon, teaspoonful, tb, tbs,
    tbl, tbls, tblsp, tblspn, tbsp, tbspn, tablespoon, tablespoonful, dsp, dessertspoon, dessertspoonful,
    dessert spoon, soup spoon, tea spoon, tea cup, coffee cup, spoon, spoonful, ladle, ladleful, scoop,
    pinch, dash, drop, splash, glug, drizzle, dollop, knob, pat, dab, squeeze, squirt, shot, jigger, nip,
    handful, fistful, bunch, bundle, sprig, stalk, stick, head, bulb, ear, slice, rasher, piece, pc, pcs,
    can, tin, jar, bottle, carton, box, bag, pack, packet, package, pkg, pkt, sachet, envelope, pouch, tub,
    tube, pot, punnet, container, block, brick, slab, bar, sheet, ea, dozen, doz, portion, smidgen, capful

  # These may stand between a claim and its food: "gluten-free plain flour".
  descriptions: >
    small, medium, med, large, lg, lge, lrg, sm, big, little, tiny, huge, jumbo, giant, mini, miniature,
    baby, young, old, mature, aged, new, extra, sized, size, thick, thin, fine, coarse, long, short, wide,
    flat, round, whole, heaped, heaping, level, rounded, scant, generous, packed, fresh, freshly, dried,
    dry, frozen, thawed, defrosted, canned, tinned, jarred, bottled, boxed, packaged, raw, cooked, uncooked,
    precooked, ripe, unripe, overripe, firm, soft, softened, hard, tender, crisp, crispy, crunchy, crusty,
    smooth, creamy, chunky, runny, stiff, hot, warm, warmed, lukewarm, tepid, cold, cool, cooled, chilled,
    iced, boiling, boiled, melted, plain, natural, organic, pure, regular, normal, ordinary, standard,
    light, lite, dark, pale, mild, strong, sharp, sweet, sour, bitter, spicy, salty, savoury, savory,
    salted, unsalted, sweetened, unsweetened, smoked, unsmoked, lean, fatty, low, high, reduced, full,
    low fat, full fat, reduced fat, half fat, high fat, non fat, nonfat, lowfat, fat free, sodium,
    red, green, yellow, white, black, brown, purple, pink, blue, golden, grey, gray, wild, good, best,
    quality, homemade, home made, store bought, shop bought, ready made, ready, prepared, instant, quick,
    chopped, diced, sliced, minced, grated, shredded, crushed, ground, mashed, cubed, crumbled, flaked,
    powdered, granulated, rolled, sifted, sieved, peeled, unpeeled, toasted, roasted, fried, baked,
    grilled, steamed, whipped, beaten, finely, thinly, coarsely, roughly, thickly, lightly, very, mixed,
    boneless, skinless, seedless, stale, leftover, single, double, heavy, wet, damp, moist, style

  joining: >
    a, an, the, of, or, and, to, for, with, in, into, on, onto, at, as, by, from, if, plus, about, each,
    per, any, some, more, less, than, such, like, e.g, i.e, eg, ie, etc, free, with or without, x

equipment: >
  skewer, toothpick, cocktail stick, foil, parchment, baking paper, greaseproof, twine, string
