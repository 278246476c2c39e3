-- The students of the Duel cards who have no file, and the fliers. A house's name is one of its students.

local S = require "statues.parts.shapes"
local gear = require "year.props.parts.gear"
local hair = require "year.props.parts.hair"
local heads = require "year.props.parts.heads"
local kit = require "year.props.parts.kit"
local paints = require "year.props.parts.paints"
local people = require "year.props.parts.people"
local part, group, mix = kit.part, kit.group, paints.mix

local props = {}

local function student(name, house, girl, face, locks, girth)
  local colours = paints.houses[house]
  local figure = people.figure {
    face = face, hair = locks, girth = girth or girl and 0.9 or 1, top = mix(0x606068), robe = mix(0x34323c),
    trim = colours[1], skirt = girl and mix(0x44444c), wears = people.scarf(colours), hem = 0.12,
    left = girl and "hip" or "down",
  }
  figure.triangles = 10000
  props["figure:" .. name] = figure
end

student("gryffindor", "gryffindor", false, { brows = 0x302820, blush = 0x504840, lids = 1.4 },
  hair.wild(0xb08850))
student("ginny", "gryffindor", true, { brows = 0xb04818, jaw = 0.9, nose = 0.7, frown = 0.5 },
  hair.long(0xd8541c, 2.4, 1))
student("hannah", "hufflepuff", true, { brows = 0xb09050, nose = 0.7, smile = 0.9 }, hair.plait(0xe8c870))
student("hufflepuff", "hufflepuff", false, { brows = 0x9c7c40, jaw = 1.15 }, hair.curls(0xc8a058), 1.15)
student("padma", "ravenclaw", true,
  { skin = 0xb07c54, brows = 0x18141a, jaw = 0.9, blush = false, lips = 0x904840 }, hair.plait(0x1c1820))
student("ravenclaw", "ravenclaw", false,
  { skin = 0x8c5c3c, brows = 0x18141a, blush = false, lips = 0x6c3830 },
  group(hair.curls(0x241c1a), heads.spectacles(paints.brass, 0.24)))
student("pansy", "slytherin", true, { brows = 0x18141a, nose = 0.5, frown = 0.8, smirk = 1 },
  hair.long(0x201c24, 0.8, 0))
student("slytherin", "slytherin", false,
  { brows = 0x38281c, jaw = 1.35, frown = 1, smile = -0.6, lids = 0.5 }, hair.slick(0x48341e), 1.5)

---Astride a broom that lies along Z, through the origin. The higher `crouch`, the flatter.
local function flier(crouch, wrist, holds, locks)
  local neck = { 0, 0.36 - 0.14 * crouch, 0.04 + 0.14 * crouch }
  local function arm(to)
    return group(
      part(
        S.tube({
          { 0.09, neck[2] - 0.05, neck[3] - 0.02, 0.04 },
          { 0.07 + to[1] * 0.5 + 0.06, (neck[2] + to[2]) / 2 - 0.04, (neck[3] + to[3]) / 2 - 0.03, 0.034 },
          { to[1], to[2], to[3], 0.026 },
        }, 1),
        paints.dye, 0.01),
      part(S.ball(0.034):at(to), paints.leather, 0.01))
  end
  local cape = S.loft { { -0.5, 0.2, 0.06 }, { -0.25, 0.15, 0.05 }, { 0, 0.1, 0.05 } }
    :folds { count = 10, depth = 0.016, from = 0, to = -0.3 }:bend(-0.7):turn(52 + 12 * crouch)
    :at(0, neck[2] - 0.02, neck[3] - 0.04)
  local body = group(gear.broom():scale(1.05):turn(84), arm { 0.025, 0.06, 0.27 },
    part(
      S.limb({ 0, 0.07, -0.08 }, { 0, neck[2] - 0.08, neck[3] - 0.03 }, 0.075, 0.08):scale(1.15, 1, 1)
        :add(cape, 0.02),
      paints.dye, 0.011),
    part(S.limb({ 0.045, 0.05, -0.08 }, { 0.1, -0.04, 0.09 }, 0.052, 0.038):mirror(), mix(0xe0d8c0), 0.011),
    part(
      S.tube({ { 0.1, -0.04, 0.09, 0.04 }, { 0.085, -0.13, -0.08, 0.03 }, { 0.09, -0.2, -0.05, 0.024 } }, 1)
        :mirror(),
      paints.leather, 0.01),
    group(heads.face { brows = 0x40281c, frown = 0.7 }, locks, heads.spectacles(paints.brass, 0.28))
      :scale(0.078):at(0, neck[2] + 0.07, neck[3] + 0.03))
  local right = group(arm(wrist), holds and holds:at(wrist)):flip()
  return kit.model(body,
    { triangles = 6500, limbs = { right:hinged({ -0.09, neck[2] - 0.05, neck[3] }, { 70, 0, 0 }) } })
end

local helmet = part(
  S.ball(1.02, 1.15, 1.12):flutes { count = 8, depth = 0.08 }:at(0, 0.12, -0.05)
    :carve(S.ball(0.85, 0.85, 0.9):at(0, -0.35, 0.7)):clip(S.band(-0.7, 2)),
  paints.leather, 0.08)
local bat = part(S.tube { { 0, -0.04, 0, 0.016 }, { 0, 0.08, 0, 0.018 }, { 0, 0.27, -0.03, 0.045 } },
  mix(0xb88848), 0.009)
props["flier:keeper"] = flier(0, { 0.3, 0.42, 0.1 },
  part(people.hand(0.04), paints.leather, 0.005):scale(1.8), helmet)
props["flier:beater"] = flier(0.3, { 0.22, 0.38, 0.12 }, bat, hair.mop(0xb05820))
props["flier:chaser"] = flier(0.6, { 0.13, 0.14, 0.24 }, nil, hair.ponytail(0x40281c))
props["flier:seeker"] = flier(1, { 0.1, 0.27, 0.47 }, nil, hair.wild(0x281c18))
return props
