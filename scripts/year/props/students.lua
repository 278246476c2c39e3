-- The students' files. Each has a colour, a head of hair and a thing to carry that no other has.

local S = require "statues.parts.shapes"
local gear = require "year.props.parts.gear"
local hair = require "year.props.parts.hair"
local heads = require "year.props.parts.heads"
local kit = require "year.props.parts.kit"
local paints = require "year.props.parts.paints"
local people = require "year.props.parts.people"
local part, group, mix, gloss, houses = kit.part, kit.group, paints.mix, paints.gloss, paints.houses

local grey = mix(0x55555e)
local looks = {}

local scar = S.tube({ { 0.4, 0.74, 0.7, 0.03 }, { 0.28, 0.56, 0.84, 0.036 }, { 0.42, 0.54, 0.8, 0.036 },
  { 0.3, 0.36, 0.88, 0.025 } }, 1)
looks.harry = {
  right = "thrust",
  face = { eyes = gloss(0x2c9c48), brows = 0x1c1a1e, frown = 0.3 },
  hair = group(hair.wild(0x221f26), heads.spectacles(gloss(0x18161a), 0.28),
    part(scar, mix(0xc02820), 0.02, 3)),
  top = grey, robe = mix(0x982428), trim = houses.gryffindor[2], wears = people.scarf(houses.gryffindor),
  left = "out",
  holds = gear.owl(0xf6f4ee):scale(1.15):at(0, 0.025, -0.01),
}

looks.hermione = {
  face = { jaw = 0.93, nose = 0.75, brows = 0x5a3418, lids = 1.15 },
  hair = hair.bushy(0x6c4828, 1.2, 0.3), top = grey, skirt = mix(0x3a3a44), legs = mix(0x8a8a92),
  robe = mix(0x6e3a86), trim = mix(0xc8a0d8), hem = 0.14, wears = people.tie(houses.gryffindor[1]),
  left = "hold", size = 0.96, girth = 0.92,
  holds = group(gear.book(0x8a2c1c), gear.book(0x24508a):turn(0, 20):at(0, 0.037, 0),
    gear.book(0x2c7040):turn(0, -12):at(0, 0.074, 0), gear.book(0xb08a30):turn(0, 30):at(0, 0.111, 0))
    :turn(0, -80):at(0, 0.02, 0.01),
  beside = gear.cat(0xd8822c):at(-0.2, 0, 0.13),
}

local initial = S.tube({
  { -0.026, 0.575, 0, 0.009 }, { -0.026, 0.69, 0, 0.009 }, { 0.012, 0.69, 0, 0.009 },
  { 0.028, 0.665, 0, 0.009 }, { 0.012, 0.638, 0, 0.009 }, { -0.02, 0.636, 0, 0.009 },
  { 0.03, 0.575, 0, 0.009 },
}, 1)
looks.ron = {
  right = "thrust",
  face = { nose = 1.3, ears = 1.2, eyes = gloss(0x3c78c0), brows = 0xc05418, frown = -0.4, smile = 0.9 },
  hair = group(hair.mop(0xe8661c), heads.freckles()), long = 1.05, size = 1.07, top = mix(0x7c2a30),
  trim = mix(0xd89030), legs = mix(0x7a6244), left = "hold", girth = 1.05,
  wears = group(part(initial:at(0, 0, 0.073), mix(0xf0c040), 0.004, 2),
    part(S.torus(0.092, 0.014):scale(1, 1, 0.74):at(0, 0.445, 0):add(S.torus(0.04, 0.013):at(0, 0.775, 0)),
      mix(0xd89030))),
  holds = gear.rat():scale(1.7):turn(0, -30):at(0, 0.02, 0),
}

looks.neville = {
  face = { jaw = 1.18, ears = 1.45, brows = 0x4a3420, frown = -0.8, smile = 0.2, lids = 1.2 },
  hair = hair.parted(0x5c4026), girth = 1.22, top = mix(0x7c9440), sleeves = mix(0x7c9440),
  trim = mix(0xe0d8b0), legs = mix(0x4c4438),
  wears = group(people.tie(houses.gryffindor[1]), people.buttons(paints.ivory)),
  left = "hold",
  holds = gear.potted_plant():scale(1.25):at(0.01, 0.01, 0.02),
  beside = gear.toad():scale(1.25):turn(0, -20):at(-0.21, 0, 0.13),
}

local radish = group(part(S.limb({ 0, 0, 0 }, { 0, -0.25, 0 }, 0.19, 0.04), gloss(0xe83830), 0.04, 2),
  part(S.ball(0.08, 0.2, 0.08):at(0, 0.28, 0), mix(0x50b040), 0.04, 2)):at(0.85, -0.85, 0.62):pair()
local rays = S.limb({ 0, 0, 0.33 }, { 0, 0, 0.48 }, 0.075, 0.03):ring(10):turn(90, 10):at(0.4, -0.02, 0.98)
  :cut({ 0.12, 0, 0 }, { -1, 0, 0 }):mirror()
looks.luna = {
  face = { skin = 0xf2cfb2, jaw = 0.9, nose = 0.7, brows = 0xc8b078, frown = -0.6, smile = 0.7 },
  tilt = 8,
  hair = group(hair.long(0xe4c878, 3.5, 7),
    heads.spectacles(gloss(0xf060b0), 0.3, paints.light(0x70c8f0, 0.5)), part(rays, gloss(0xf060b0), 0.03, 2),
    radish),
  top = mix(0xe880b0), skirt = mix(0x4a3c90), legs = mix(0x40b8c0), robe = mix(0x62bcd8), trim = paints.ivory,
  hem = 0.26, shoes = mix(0xd03030), girth = 0.88, size = 0.95, left = "out",
  holds = group(part(S.box(0.14, 0.19, 0.014, 0.004), mix(0xf4d848), 0.005),
    part(S.torus(0.036, 0.008):turn(90):at(0, 0.02, 0.006):add(S.box(0.11, 0.025, 0.02):at(0, -0.06, 0)),
      mix(0xb03090), 0.004)):turn(-10, -15):at(0, 0.08, 0.01),
}

looks.cho = {
  right = "thrust",
  face = { skin = 0xe6bd8e, jaw = 0.9, nose = 0.6, lids = 0.75, brows = 0x16141a, smile = 0.7,
    eyes = gloss(0x2a1a10) },
  hair = hair.ponytail(0x1c1c28), top = mix(0x1c3478), robe = mix(0x2c4ca4), trim = houses.ravenclaw[2],
  legs = mix(0xe0d8c0), boots = true, shoes = paints.leather, hem = 0.16, girth = 0.9, size = 0.98,
  wears = people.belt(paints.leather, paints.brass), left = "out",
  holds = gear.broom():scale(1.15):turn(180, 0, 4):at(0, -0.05, 0),
}

looks.cedric = {
  face = { jaw = 1.08, chin = 0.7, brows = 0x5a3818, eyes = gloss(0x607080), smile = 0.8 },
  hair = hair.parted(0x96602c), top = mix(0xe8b420), robe = mix(0xe8b420), trim = paints.black, hem = 0.2,
  boots = true, size = 1.08, girth = 1.08, head = 0.95, left = "high",
  wears = group(people.belt(paints.black, paints.gold),
    people.patch({ { -0.1, 0.62 }, { 0.1, 0.62 }, { 0.1, 0.67 }, { -0.1, 0.67 } }, paints.black)),
  holds = gear.cup(paints.light(0x80c8ff, 0.9), paints.silver):scale(1.1):at(0, 0.045, 0),
}

local badge = S.tube { { 0, 0.57, 0, 0.004 }, { 0.018, 0.595, 0, 0.006 }, { -0.016, 0.62, 0, 0.007 },
  { 0.012, 0.645, 0, 0.009 } }
looks.draco = {
  right = "thrust",
  face = { skin = 0xe6c2a4, jaw = 0.86, chin = 0.8, nose = 1.1, eyes = gloss(0x8090a0), brows = 0x8c7848,
    frown = 0.8, smile = -0.1, smirk = 1, lids = 0.6, blush = false },
  hair = hair.slick(0xeadca4), top = paints.black, robe = mix(0x17784a), trim = paints.silver, girth = 0.95,
  wears = group(people.scarf(houses.slytherin), part(badge:at(-0.015, 0, 0.074), paints.silver, 0.003, 2)),
  left = "hip", wand = paints.black,
}

local props = {}
for name, look in pairs(looks) do props["figure:" .. name] = people.figure(look) end
return props
