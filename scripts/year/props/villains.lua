-- The missions' foes who are witches and wizards.

local S = require "statues.parts.shapes"
local dark_lord = require "year.props.parts.dark_lord"
local gear = require "year.props.parts.gear"
local hair = require "year.props.parts.hair"
local heads = require "year.props.parts.heads"
local kit = require "year.props.parts.kit"
local paints = require "year.props.parts.paints"
local people = require "year.props.parts.people"
local part, group, many = kit.part, kit.group, kit.many
local mix, gloss, light = paints.mix, paints.gloss, paints.light

local looks = {}

local turban = many(7, function(share, i)
  return S.torus(0.95 - 1.6 * (share - 0.35) ^ 2, 0.3):turn(-14, 0, i % 2 * 36 - 18)
    :at(0, 0.68 + 0.85 * share, -0.12)
end):add(S.ball(0.9):at(0, 0.9, -0.1))
  :add(S.tube { { -0.8, 0.5, -0.4, 0.3 }, { -1.1, -0.7, 0, 0.28 }, { -0.9, -2.4, 0.9, 0.2 } })
looks.quirrell = {
  face = { skin = 0xecd0b4, jaw = 0.88, brows = 0x6a5438, frown = -1, smile = -0.6, lids = 1.4,
    blush = false },
  hair = part(turban, mix(0x8848a8), 0.07, 1.3), top = mix(0x6c5040), robe = mix(0x4c3038),
  trim = mix(0x8848a8), girth = 0.92, wears = people.tie(paints.black), left = "out", claws = 0.04,
  size = 1.03,
  holds = part(S.box(0.06, 0.06, 0.06):turn(35, 0, 45):at(0, 0.07, 0.01), light(0xff2818), 0.006),
}

looks.riddle = {
  face = { skin = 0xc4e4dc, chin = 0.6, brows = 0x1c3838, frown = 0.6, smirk = 1, smile = 0, lips = 0x80a8a4,
    blush = false },
  hair = hair.parted(0x1c3838), top = light(0x407870, 0.5), robe = light(0x3c8478, 0.6),
  trim = light(0xa0f0d8, 1.2), ragged = true, legs = light(0x2c5850, 0.5),
  wears = people.tie(paints.houses.slytherin[1]), left = "hold", size = 1.05,
  holds = group(gear.book(0x1c1c20):at(0, 0.02, 0.02), gear.fire(light(0x50e0b0), 0.17):at(0, 0.05, 0.02)),
}

local mad_eye = group(part(S.torus(0.25, 0.07):turn(90, 14):at(0.37, 0.02, 0.92), paints.brass, 0.035, 2),
  gear.eyes(light(0x70b8ff, 1.2), 0, 0.22):turn(-10, 25):at(0.37, 0.02, 0.9),
  part(S.torus(0.95, 0.06):scale(0.97, 1, 1.04):turn(0, 0, -14):at(0, 0.2, 0), paints.black, 0.04))
looks.impostor = {
  face = { skin = 0xd8a484, jaw = 1.25, nose = 1.7, brows = 0x6c6458, frown = 1, smile = -0.9 },
  hair = group(hair.long(0x9a9080, 1.1, 6), mad_eye), girth = 1.45, stoop = 0.03, top = mix(0x4c4838),
  robe = gloss(0x8c7448), sleeves = gloss(0x8c7448), hem = 0.2, boots = true,
  wears = people.belt(paints.leather, paints.brass), left = "out", size = 1.04,
  holds = part(
    S.tube { { 0, -0.62, 0, 0.012 }, { 0.01, -0.2, 0, 0.016 }, { 0, 0.2, 0, 0.018 },
      { 0.01, 0.34, 0.02, 0.04 } }:rough { size = 0.03, depth = 0.005 },
    paints.wood, 0.007),
}

looks.wizard = {
  right = "thrust", face = false,
  hair = group(heads.mask():repaint(paints.gold), hair.hood(0x30243c, 0.1)),
  top = paints.black, robe = mix(0x30243c), trim = paints.gold, hands = paints.black, boots = true,
  stoop = 0.04, wand = paints.black, left = "high", claws = 0.04, size = 1.08,
  wears = people.belt(paints.leather, paints.gold),
  holds = part(S.ball(0.06):at(0, 0.07, 0.02), light(0x90c8ff, 1.8), 0.008),
}

local pink = mix(0xf080b0)
local bow = S.limb({ 0, 1.3, 0.2 }, { 0.5, 1.45, 0.2 }, 0.1, 0.26):mirror()
looks.umbridge = {
  face = { skin = 0xf0c8b0, jaw = 1.35, chin = -0.6, nose = 0.8, brows = 0x6c5038, frown = 0.5, smile = 1,
    lips = 0xe05088, lids = 1.3 },
  hair = group(hair.curls(0x8c6c4c), part(bow, paints.black, 0.06)),
  girth = 1.6, size = 0.9, head = 1.1, top = pink, trim = paints.ivory, skirt = mix(0xd8609c),
  skirt_hem = 0.17, legs = mix(0xe0b8a0), shoes = pink, left = "hold",
  wears = group(people.mantle(mix(0xf8b8d4)), people.buttons(paints.gold)),
  holds = group(part(S.cylinder(0.06, 0.02, 0.032), paints.ivory, 0.005),
    gear.cup(paints.ivory, pink):scale(0.6, 0.4, 0.6):at(0, 0.055, 0)),
}

looks.carrow = {
  right = "high",
  face = { skin = 0xd8bc9c, jaw = 1.3, nose = 1.5, brows = 0x4c2c1c, frown = 1, smirk = 1.4, smile = -0.2,
    lids = 0.5, blush = false },
  hair = hair.balding(0x6c3820), girth = 1.4, stoop = 0.05, top = mix(0x5c2020), robe = mix(0x34302c),
  trim = mix(0x8c2420), ragged = true, wears = people.buttons(paints.silver), left = "out", claws = 0.04,
  holds = gear.fire(light(0xff3020, 2.2), 0.22):at(0, 0.02, 0.01),
}

local net = S.ball(0.09, 0.13, 0.09):masonry { count = 10, size = 0.035, depth = 0.008, gap = 0.008 }
  :at(0, -0.17, 0)
looks.snatcher = {
  right = "thrust",
  face = { chin = 0.6, brows = 0x38281c, frown = 0.6, smirk = 1, shadow = 0x8c6858, blush = false },
  hair = group(hair.long(0x40301e, 1.6, 8), heads.beard(0x40301e, 0),
    hair.pointed_hat(0x3c3428, mix(0xb02820)):scale(1, 0.6, 1):at(0, 0.25, 0)),
  top = mix(0x6c6838), robe = gloss(0x40342a), sleeves = gloss(0x40342a), hem = 0.22, ragged = true,
  legs = mix(0x7c4438), boots = true,
  wears = group(people.scarf { mix(0xb02820), mix(0x701818) }, people.belt(paints.leather, paints.brass)),
  left = "out", size = 1.04,
  holds = part(net:add(S.limb({ 0, 0.04, 0 }, { 0, -0.08, 0 }, 0.02)), paints.straw, 0.006),
}

local steam = many(6, function(_, i)
  return S.tube({ { 0, 0.46, 0.18, 0.035 }, { 0.07, 0.56, 0.25, 0.028 }, { 0.17, 0.66, 0.2, 0.018 },
    { 0.2, 0.78, 0.22, 0.006 } }, 3):turn(0, i * 50 + 10)
end)
local headstone = S.box(0.22, 0.36, 0.05, 0.01):add(S.cylinder(0.11, -0.025, 0.025):turn(90):at(0, 0.18, 0))
  :emboss(S.box(0.03, 0.22, 1):at(0, 0.08, 0):add(S.box(0.13, 0.03, 1):at(0, 0.13, 0)), -0.012)
  :turn(-6, -20, -8):at(0.42, 0.17, -0.12):mirror()
looks.reborn = dark_lord()
looks.reborn.robe, looks.reborn.wears, looks.reborn.size = mix(0x58646c), nil, 1.15
looks.reborn.hem, looks.reborn.ragged = 0.32, false
looks.reborn.beside = group(gear.cauldron(light(0x70e090, 1.2)):scale(0.6),
  part(steam, light(0x98c8b0, 0.7), 0.009), part(headstone, mix(0x787c78, { grain = "turf" }), 0.01),
  gear.fire(light(0x50e070, 2), 0.3):at(0.24, 0, 0.2):pair())

local props = {}
for name, look in pairs(looks) do props["figure:" .. name] = people.figure(look) end
return props
