-- The Death Eaters' files, the mask that stands for any of them, and the two sides of the last file.

local S = require "statues.parts.shapes"
local dark_lord = require "year.props.parts.dark_lord"
local gear = require "year.props.parts.gear"
local hair = require "year.props.parts.hair"
local heads = require "year.props.parts.heads"
local kit = require "year.props.parts.kit"
local paints = require "year.props.parts.paints"
local people = require "year.props.parts.people"
local part, group, mix, gloss = kit.part, kit.group, paints.mix, paints.gloss

local night = mix(0x2a2832)
local mask = heads.mask():scale(0.045)
local looks = {}

looks.masked = {
  right = "thrust", face = false, hair = group(heads.mask(), hair.hood(0x2a2832, 0.9)), top = night,
  robe = night, closed = true, ragged = true, hands = paints.black, trim = paints.silver, wand = paints.black,
  claws = 0.05,
}

looks.lucius = {
  face = { skin = 0xdcbca0, chin = 0.8, nose = 1.2, eyes = gloss(0x8898a8), brows = 0x6a6250, frown = 0.6,
    smile = -0.5, lids = 0.5, blush = false },
  hair = hair.long(0xe0d8b8, 2.5, 0), long = 1.08, head = 0.92, size = 1.1, top = mix(0x20402e),
  robe = mix(0x343c4c), trim = paints.silver, hands = gloss(0x202024), wand = paints.black, left = "out",
  wears = group(people.mantle(mix(0x55504e)), people.buttons(paints.silver)),
  holds = group(part(S.limb({ 0, -0.63, 0.02 }, { 0, 0.07, 0 }, 0.009, 0.012), gloss(0x18181c), 0.006),
    gear.serpent_head(paints.silver, paints.light(0x30e060), 25):scale(0.12):turn(0, 50):at(0, 0.08, -0.015)),
}

looks.bellatrix = {
  right = "high",
  face = { skin = 0xeed8c8, jaw = 0.9, chin = 0.4, brows = 0x14121a, frown = 0.9, smile = 1, lips = 0x981828,
    shadow = 0x6a4a60, blush = false },
  hair = hair.bushy(0x1e1a24, 1.7, 0.75), tilt = -9, head = 0.92, size = 1.04, girth = 0.88,
  top = mix(0x2a1c26), sleeves = mix(0x701c48), skirt = mix(0x701c48), skirt_hem = 0, ragged = true,
  left = "out",
  wears = group(
    people.patch({ { -0.07, 0.79 }, { 0.07, 0.79 }, { 0.06, 0.71 }, { 0, 0.68 }, { -0.06, 0.71 } },
      mix(0xeed8c8), 0.003),
    part(S.box(0.06, 0.007, 0.012):turn(0, 0, 25):mirror():at(0, 0.55, 0.07):row(4, { 0, 0.034, 0.002 }),
      paints.silver, 0.003, 1.5)),
  holds = gear.sword():scale(0.3):turn(15, 0, 10), wand = paints.black,
}

looks.greyback = {
  face = { skin = 0xb8906c, jaw = 1.25, chin = 0.8, nose = 1.4, ears = 1.4,
    eyes = paints.light(0xf0c020, 0.9), brows = 0x4c4844, frown = 1, smile = -0.6, blush = false },
  hair = group(hair.wild(0x86827c), heads.beard(0x6c6862, 0.2), heads.teeth(0.2, 0.24, 0.06)),
  girth = 1.5, brawn = 1.45, stoop = 0.06, size = 1.1, top = mix(0xb8906c), sleeves = mix(0xb8906c),
  robe = mix(0x5c4228), hem = 0.24, ragged = true, legs = mix(0x3c3630), shoes = mix(0xa88060),
  wears = group(people.mantle(mix(0x86827c)), people.belt(paints.black, paints.iron)),
  left = "out", claws = 0.075, wand = false,
}

looks.dolohov = {
  right = "thrust",
  face = { skin = 0xdcc0a4, nose = 1.5, brows = 0x18161a, frown = 1, smile = -0.4, smirk = -0.8,
    blush = false },
  hair = group(hair.long(0x201c20, 0.8, 3), heads.beard(0x201c20, 0.1),
    heads.mask():scale(0.85):turn(-68):at(0, 0.42, 0.12)),
  long = 1.1, head = 0.92, size = 1.03, top = night, robe = mix(0x46308c), trim = mix(0x3c3236), hem = 0.12,
  boots = true, wears = people.belt(mix(0x982830), paints.silver), left = "out", claws = 0.04,
  holds = gear.fire(paints.light(0xa040ff, 2), 0.26):at(0.01, 0.02, 0.01),
}

local tongue = S.limb({ 0.05, -0.62, 0.84 }, { 0.26, -0.74, 0.95 }, 0.09, 0.07)
local flask = group(
  part(S.ball(0.058):add(S.cylinder(0.018, 0, 0.1), 0.02), paints.light(0x78b838, 0.6), 0.005),
  part(S.cylinder(0.022, 0.09, 0.125):add(S.torus(0.058, 0.006)), paints.brass, 0.004))
local stolen_eye = group(part(S.torus(0.25, 0.07):turn(70, 14):at(0.3, 0.62, 0.92), paints.brass, 0.035, 2),
  gear.eyes(paints.light(0x70b8ff, 1.2), 0, 0.22):turn(-15, 14):at(0.3, 0.62, 0.9))
looks.crouch = {
  right = "thrust",
  face = { skin = 0xe8c8a8, jaw = 0.9, brows = 0x9a7a3a, frown = 0.8, smile = 0.8, lids = 1.5,
    shadow = 0xa87868, blush = false },
  hair = group(hair.wild(0xc8a450), stolen_eye, heads.freckles(), part(tongue, gloss(0xd04858), 0.03, 2.5)),
  tilt = 12, head = 0.95, size = 1.03, girth = 0.92, top = mix(0x4a4038), robe = mix(0x70482c),
  sleeves = mix(0x70482c), trim = mix(0x3a2014), hem = 0.16,
  wears = group(people.tie(paints.black), mask:turn(0, 20):at(0.13, 0.42, 0.07)),
  left = "high", holds = flask:at(0, 0.065, 0),
}

looks.yaxley = {
  right = "thrust",
  face = { skin = 0xdcae8c, jaw = 1.2, chin = 1, nose = 1.3, brows = 0xa89058, frown = 0.7, smile = -0.8,
    lids = 0.6 },
  hair = hair.plait(0xd4bc78), head = 0.92, size = 1.1, girth = 1.2, top = mix(0x8c9498),
  robe = mix(0x1c626c), sleeves = mix(0x1c626c), trim = mix(0x12383e), legs = mix(0x1c626c), hem = 0.36,
  wears = group(people.tie(mix(0x701c28)), people.buttons(paints.gold)),
  left = "out", holds = heads.mask():scale(0.075):at(0, 0.09, -0.03),
}

looks.pettigrew = {
  face = { skin = 0xdcb898, jaw = 1.2, chin = -0.8, nose = 1.9, ears = 1.5, brows = 0x8a7c60, frown = -1,
    smile = -0.3 },
  hair = group(hair.balding(0x9c8c6c), heads.teeth(0.07, 0.2, 0.075)),
  head = 1.15, stoop = 0.07, size = 0.86, girth = 1.55, top = mix(0x8a7c48), robe = mix(0x6c665c),
  sleeves = mix(0x6c665c), hem = 0.28, ragged = true, legs = mix(0x4c4034),
  wears = people.buttons(paints.brass), left = "high",
  holds = part(people.hand(0.05):scale(1.9, 1.8, 3):at(0, -0.04, 0.005), paints.metal(0xa8b8cc), 0.006, 1.5),
  beside = part(
    S.tube { { 0, 0.3, -0.16, 0.024 }, { -0.14, 0.1, -0.24, 0.02 }, { -0.3, 0.04, -0.05, 0.016 },
      { -0.27, 0.06, 0.14, 0.011 }, { -0.33, 0.17, 0.16, 0.006 } },
    mix(0xd89890), 0.006),
}

looks.voldemort = dark_lord()
looks.voldemort.beside = group(
  gear.serpent(
    {
      { -0.26, 0.02, 0.12, 0.008 }, { -0.05, 0.03, 0.25, 0.024 }, { 0.2, 0.035, 0.17, 0.033 },
      { 0.27, 0.04, -0.08, 0.036 }, { 0.3, 0.16, -0.02, 0.035 }, { 0.27, 0.3, 0.02, 0.03 },
      { 0.27, 0.38, 0.1, 0.027 },
    },
    paints.scales(0x4c7c38), paints.light(0xf0d030), 0.008))

local props = {}
for name, look in pairs(looks) do props["figure:" .. name] = people.figure(look) end
return props
