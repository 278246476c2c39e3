-- The foes that go on legs or on their bellies. They face +Z, at the scale of the people.

local S = require "statues.parts.shapes"
local anatomy = require "year.props.parts.anatomy"
local gear = require "year.props.parts.gear"
local kit = require "year.props.parts.kit"
local paints = require "year.props.parts.paints"
local part, group, many, model, chance = kit.part, kit.group, kit.many, kit.model, kit.chance
local mix, gloss, light = paints.mix, paints.gloss, paints.light

local fur = { size = { 0.022, 0.06, 0.022 }, depth = 0.012 }

local function hound()
  local coat = paints.fur(0x5c4638)
  local front, front_claws = anatomy.paw(0.085, 0.24, 0.3)
  local hind, hind_claws = anatomy.paw(0.075, 0.22, -0.44)
  local body = S.union({
    S.ball(0.29, 0.29, 0.28):at(0, 0.55, 0.12), S.limb({ 0, 0.54, 0 }, { 0, 0.5, -0.38 }, 0.21, 0.17),
    S.tube({ { 0.2, 0.56, 0.16, 0.13 }, { 0.27, 0.32, 0.14, 0.08 }, { 0.24, 0.07, 0.29, 0.058 } }, 2),
    front, hind,
    S.tube({ { 0.13, 0.48, -0.4, 0.14 }, { 0.21, 0.3, -0.32, 0.085 }, { 0.22, 0.18, -0.5, 0.048 },
      { 0.22, 0.05, -0.45, 0.05 } }, 2),
    S.tube { { 0, 0.58, -0.5, 0.05 }, { 0, 0.7, -0.66, 0.035 }, { 0, 0.88, -0.62, 0.012 } },
  }, 0.05)
  local ears = S.ball(0.07, 0.24, 0.15):turn(0, 0, 28):at(0.4, 0.05, -0.05)
  local collar = group(part(S.torus(0.125, 0.03), mix(0x8c2420), 0.012),
    part(S.limb({ 0, 0, 0.14 }, { 0, 0, 0.2 }, 0.02, 0.005):ring(9), paints.silver, 0.007))
  local head = group(part(S.limb({ 0, 0, 0 }, { 0, 0.2, 0.16 }, 0.14, 0.115), coat, 0.016),
    collar:turn(40):at(0, 0.12, 0.1),
    anatomy.muzzle { skin = coat, eye = light(0xf0b020), snout = 0.6, ears = ears, nose = gloss(0x18141a) }
      :scale(0.42):at(0, 0.26, 0.22))
  local limbs = kit.list(3, function(share, i)
    local side = 2 * share - 1
    local pivot = { 0.19 * side, 0.76 - 0.12 * side * side, 0.19 }
    return head:turn(0, 36 * side, -16 * side):at(pivot)
      :hinged(pivot, { 26, -14 * side, 0 }, { 3, 6, 0 }, 1.3 + 0.4 * i)
  end)
  return model(
    group(
      part(body:mirror():rough(fur), coat, 0.014)
        :stain(S.ball(0.12, 0.2, 0.1):at(0, 0.45, 0.38), mix(0xc0a078), 0.08),
      part(front_claws:add(hind_claws):mirror(), paints.ivory, 0.007)),
    { limbs = limbs, triangles = 16000 })
end

local function werewolf()
  local coat = paints.fur(0x6c6660)
  local foot, claws = anatomy.paw(0.065, 0.18, 0.02)
  local body = S.union({
    S.ball(0.21, 0.22, 0.18):turn(30):at(0, 0.83, 0.03),
    S.limb({ 0, 0.75, 0 }, { 0, 0.54, -0.12 }, 0.13, 0.1),
    S.tube({ { 0.08, 0.54, -0.12, 0.1 }, { 0.18, 0.38, 0.08, 0.065 }, { 0.17, 0.2, -0.12, 0.036 },
      { 0.18, 0.04, 0.01, 0.04 } }, 1),
    foot,
    S.tube { { 0, 0.52, -0.2, 0.035 }, { 0, 0.42, -0.38, 0.07 }, { 0, 0.46, -0.58, 0.015 } },
    many(9, function(share, i)
      return S.limb({ i % 3 * 0.07, 1 - 0.2 * share, -0.02 }, { i % 3 * 0.1, 1.06 - 0.3 * share, -0.24 },
        0.07, 0.012)
    end),
  }, 0.04)
  local talons = many(4, function(share)
    return S.tube({ { 0, 0, 0, 0.026 }, { 0, 0.03, 0.09, 0.016 }, { 0, -0.04, 0.17, 0.005 } }, 2)
      :turn(0, 80 * share - 40)
  end):at(0.36, 0.82, 0.3)
  local arm = group(
    part(
      S.tube({ { 0.18, 0.92, 0.06, 0.09 }, { 0.36, 0.72, 0.08, 0.052 }, { 0.36, 0.82, 0.3, 0.042 } }, 1)
        :rough(fur),
      coat, 0.011),
    part(talons, mix(0xb8b0a0), 0.006))
  local head = anatomy.muzzle { skin = coat, eye = light(0xffd020, 2.5), snout = 0.85, nose = gloss(0x18141a),
    ears = S.limb({ 0.22, 0.22, -0.08 }, { 0.36, 0.7, -0.2 }, 0.15, 0.025) }:scale(0.33):turn(-8)
    :at(0, 1.06, 0.19)
  return model(
    group(
      part(body:mirror():rough(fur), coat, 0.011)
        :stain(S.ball(0.08, 0.2, 0.08):at(0, 0.74, 0.16), mix(0xc8bca8), 0.07),
      part(claws:mirror(), paints.ivory, 0.006), head, arm),
    { limbs = { arm:flip():hinged({ -0.18, 0.92, 0.06 }, { 75, 0, 0 }, { 5, 0, 0 }) } })
end

local function dragon(look)
  local spine = { { 0.42, 0.3, -0.55, 0.018 }, { 0.3, 0.12, -0.72, 0.04 }, { 0, 0.17, -0.55, 0.075 },
    { 0, 0.36, -0.24, 0.16 }, { 0, 0.5, 0.05, 0.19 } }
  local neck = { { 0, 0.54, 0.1, 0.15 }, { 0, 0.78, 0.18, 0.095 }, { 0, 0.98, 0.16, 0.075 },
    { 0, 1.06, 0.28, 0.07 } }
  local scales = { size = 0.03, depth = 0.006 }
  local front, front_claws = anatomy.paw(0.06, 0.2, 0.26)
  local hind, hind_claws = anatomy.paw(0.07, 0.26, -0.18)
  local legs = S.union({
    front, hind,
    S.tube({ { 0.14, 0.46, 0.1, 0.085 }, { 0.23, 0.25, 0.1, 0.055 }, { 0.2, 0.05, 0.25, 0.04 } }, 1),
    S.tube({ { 0.12, 0.36, -0.24, 0.12 }, { 0.26, 0.27, -0.08, 0.075 }, { 0.25, 0.13, -0.28, 0.045 },
      { 0.26, 0.04, -0.19, 0.045 } }, 1),
  }, 0.02)
  local horns = many(3, function(share)
    return S.tube({
      { 0.2, 0.22 - 0.3 * share, -0.1, 0.09 }, { 0.32 + 0.15 * share, 0.42 - 0.5 * share, -0.45, 0.06 },
      { 0.3 + 0.3 * share, 0.75 - 0.8 * share, -0.85 + 0.2 * share, 0.014 },
    }, 2)
  end):add(S.limb({ 0, 0.1, 0.8 }, { 0, 0.33, 0.85 }, 0.06, 0.014))
  local club = many(7, function(_, i)
    return S.limb({ 0, 0, 0 }, { 0, 0.14, 0 }, 0.024, 0.005):turn(20 + 18 * i, i * 137)
  end)
  local belly = S.tube { { 0, 0.25, 0.1, 0.1 }, { 0, 0.5, 0.27, 0.09 }, { 0, 0.78, 0.3, 0.05 },
    { 0, 0.96, 0.25, 0.03 } }
  local head = group(
    part(S.tube(neck):lames { size = 0.045, depth = 0.008 }, look.skin, 0.011):stain(belly, look.belly, 0.04),
    part(anatomy.spines(neck, 0.075):at(0, 0, -0.05), look.horn, 0.008),
    anatomy.muzzle { skin = look.skin, eye = look.eye, snout = 0.95, horns = horns, horn = look.horn }
      :scale(0.29):turn(8):at(0, 1.08, 0.32),
    look.collar)
  local wing = anatomy.wing(look.skin, look.web):scale(look.span):turn(-12, 28):at(0.12, 0.6, -0.02)
  return model(
    group(
      part(S.tube(spine):add(legs:mirror(), 0.04):rough(scales), look.skin, 0.013)
        :stain(belly, look.belly, 0.05),
      part(
        S.union { anatomy.spines(spine, 0.09), front_claws:add(hind_claws):mirror(),
          look.club and club:at(0.42, 0.3, -0.55) or nil },
        look.horn, 0.008),
      look.beside),
    {
      triangles = 16000,
      limbs = {
        head:hinged({ 0, 0.54, 0.1 }, { 24, 0, 0 }, { 2, 5, 0 }, 1.4),
        wing:hinged({ 0.12, 0.6, -0.02 }, { 0, -25, -15 }, { 0, 6, 6 }),
        wing:flip():hinged({ -0.12, 0.6, -0.02 }, { 0, 25, 15 }, { 0, -6, -6 }),
      },
    })
end

local function chain(from, to)
  return many(9, function(share, i)
    return kit.aim(S.torus(0.026, 0.01):scale(1, 1, 1.7):turn(90, i % 2 * 90):at(0, share * 0.62, 0), from,
      to)
  end)
end

local function serpent(skin, eye, crest)
  local coils = kit.list(11, function(share)
    local angle, out = share * 10 + 2.2, 0.5 - 0.3 * share
    return { out * math.sin(angle), 0.05 + 0.2 * share, out * math.cos(angle) - 0.1,
      0.02 + 0.095 * math.sqrt(share) }
  end)
  local last = coils[#coils]
  local rising = { last, { 0.06, 0.4, 0.08, 0.115 }, { 0.02, 0.68, -0.06, 0.105 }, { 0, 0.95, -0.02, 0.095 },
    { 0, 1.06, 0.17, 0.088 } }
  local neck, head = gear.serpent(rising, skin, eye, 0.012)
  local crown = many(7, function(share)
    return S.limb({ 0, 0, 0 }, { 0, 0.27 - 0.3 * math.abs(share - 0.5), -0.14 }, 0.04, 0.006)
      :turn(0, 0, 150 * share - 75)
  end):at(0, 1.09, 0.2)
  neck = neck:stain(S.tube { { 0.06, 0.4, 0.22, 0.06 }, { 0.02, 0.68, 0.07, 0.06 }, { 0, 0.92, 0.1, 0.05 } },
    mix(0xd8cc90), 0.04)
  return group((gear.serpent(coils, skin, eye, 0.014)),
    crest and part(anatomy.spines(coils, 0.05), crest, 0.009)), group(neck, head,
      crest and part(crown:add(anatomy.spines(rising, 0.07):at(0, -0.06, -0.08)), crest, 0.009))
    :hinged({ last[1], last[2], last[3] }, { 30, 0, 0 }, { 2, 0, 4 }, 1.5)
end

local function basilisk()
  local body, neck = serpent(paints.scales(0x2c6050), light(0xffe020, 4), mix(0xb83020))
  return model(body, { limbs = { neck }, size = 1.12 })
end

local function snake_in_disguise()
  local body, neck = serpent(paints.scales(0x788c3c), light(0xf08020))
  local dress = S.loft { { 0, 0.62, 0.55 }, { 0.12, 0.46, 0.42 }, { 0.36, 0.24, 0.24 }, { 0.46, 0.16, 0.16 } }
    :folds { count = 15, depth = 0.03 }:cut({ 0, 0.2, 0.1 }, { 0, 0.3, 1 }, 0.03):at(0.03, 0, -0.06)
  return model(
    group(body, part(dress, mix(0x6c5478), 0.018),
      part(S.torus(0.16, 0.04):hair { count = 18, depth = 0.012 }:at(0.05, 0.46, 0.03), paints.ivory, 0.012)),
    { limbs = { neck }, size = 0.92 })
end

local function spider()
  local hide = paints.fur(0x4a3c36)
  local bristles = { size = 0.02, depth = 0.007 }
  local function leg(bearing, lift)
    return anatomy.stilt(0.62, 0.4, 0.045):turn(0, bearing, lift):at(0.12, 0.4, 0.12 - bearing / 500)
  end
  local function banded(shape)
    return part(shape:rough(bristles), hide, 0.012):stain(S.band(0.66, 0.76), mix(0xb89868), 0.03)
  end
  local abdomen = part(
    S.ball(0.3, 0.28, 0.38):turn(20):at(0, 0.58, -0.34):add(S.ball(0.2, 0.15, 0.24):at(0, 0.42, 0.13), 0.04)
      :rough(bristles),
    hide, 0.013):stain(S.box(0.26, 1, 0.04):turn(0, 30):at(0.1, 1.1, -0.58):mirror():row(4, { 0, 0, 0.14 }),
      mix(0xc0b098), 0.025)
  local eyes = S.union { S.ball(0.042):at(0.05, 0.49, 0.33), S.ball(0.028):at(0.125, 0.49, 0.28),
    S.ball(0.022):at(0.04, 0.55, 0.27), S.ball(0.02):at(0.1, 0.545, 0.24) }
  local fang = S.tube { { 0.06, 0.4, 0.32, 0.055 }, { 0.09, 0.33, 0.44, 0.04 }, { 0.03, 0.2, 0.47, 0.008 } }
  return model(
    group(abdomen, banded(S.union { leg(-28, 0), leg(8, 0), leg(45, 0) }:mirror()),
      part(eyes:mirror(), light(0xd8e8e0, 0.7), 0.008, 2), part(fang:mirror(), gloss(0x701c18), 0.009, 1.5)),
    { limbs = { banded(leg(-62, 26):mirror()):hinged({ 0, 0.4, 0.2 }, { 35, 0, 0 }, { 5, 0, 0 }, 3) } })
end

local function skrewt()
  local shell = paints.scales(0x84706c)
  local body = S.loft { { -0.5, 0.1, 0.08 }, { -0.25, 0.22, 0.17 }, { 0.1, 0.25, 0.19 }, { 0.36, 0.15, 0.12 },
    { 0.42, 0.06, 0.05 } }:lames { size = 0.12, depth = 0.035 }:turn(-90, 180):at(0, 0.28, 0)
  local legs = many(4, function(share)
    return anatomy.stilt(0.28, 0.22, 0.032):turn(0, 50 * share - 15):at(0.18, 0.22, 0.15 - 0.45 * share)
  end)
  local claw = S.union({
    S.tube({ { 0.15, 0.26, 0.25, 0.05 }, { 0.33, 0.32, 0.34, 0.04 }, { 0.27, 0.38, 0.48, 0.075 } }, 1),
    S.tube { { 0.3, 0.42, 0.52, 0.05 }, { 0.3, 0.48, 0.64, 0.035 }, { 0.24, 0.43, 0.74, 0.008 } },
    S.tube { { 0.26, 0.34, 0.52, 0.04 }, { 0.25, 0.3, 0.62, 0.028 }, { 0.23, 0.35, 0.7, 0.008 } },
  }, 0.02)
  local path = S.curve({ { 0, 0.36, -0.32 }, { 0, 0.68, -0.48 }, { 0, 0.98, -0.3 }, { 0, 1.02, 0.02 } }, 3)
  local tail = group(
    part(
      many(#path, function(share, i)
        return S.ball(0.095 - 0.03 * share):at(path[i])
      end, 0.01),
      shell, 0.012),
    part(S.tube { { 0, 1.02, 0.05, 0.055 }, { 0, 0.99, 0.19, 0.03 }, { 0, 0.86, 0.26, 0.006 } },
      gloss(0x901c18), 0.008))
  return model(
    group(part(body, shell, 0.012), part(legs:add(claw):mirror(), gloss(0xb86848), 0.01),
      part(S.limb({ 0, 0, 0.075 }, { 0, 0.09, 0.03 }, 0.022, 0.005):ring(9):turn(90):at(0, 0.28, 0.39),
        paints.ivory, 0.006),
      part(anatomy.spines({ { 0, 0.3, -0.3, 0.15 }, { 0, 0.3, 0, 0.2 }, { 0, 0.3, 0.28, 0.14 } }, 0.1),
        gloss(0x4c302c), 0.008),
      gear.fire(light(0xff7018, 3), 0.55):turn(-70):at(0, 0.28, -0.45)),
    { limbs = { tail:hinged({ 0, 0.36, -0.32 }, { 35, 0, 0 }, { 4, 0, 3 }) } })
end

local function grindylow()
  local skin = paints.scales(0x5c9078)
  local arms = many(7, function(_, i)
    return S.tube({ { 0, 0.5, 0.03, 0.06 }, { 0, 0.3, 0.15, 0.05 }, { 0.05, 0.12, 0.28, 0.036 },
      { 0.08, 0.2, 0.43, 0.022 }, { 0.02, 0.3 + 0.06 * chance(i), 0.37, 0.008 } }, 3):turn(0, i * 51)
  end, 0.03)
  local head = S.union({
    S.ball(0.2, 0.16, 0.18):at(0, 0.86, 0.04), S.ball(0.1, 0.17, 0.085):at(0, 0.6, 0),
    S.extrude({ { 0.15, 0.8 }, { 0.33, 0.8 }, { 0.27, 0.86 }, { 0.37, 0.92 }, { 0.27, 0.93 }, { 0.32, 1.02 },
      { 0.14, 0.93 } }, 0.025),
  }, 0.03):carve(S.ball(0.12, 0.035, 0.08):at(0, 0.8, 0.2), 0.01):mirror()
  local fingers = many(4, function(share)
    return S.tube({ { 0, 0, 0, 0.016 }, { 0, 0.04, 0.1, 0.01 }, { 0, -0.01, 0.19, 0.006 } }, 1)
      :turn(0, 70 * share - 35)
  end)
  local reach = S.tube({ { 0.08, 0.68, 0, 0.036 }, { 0.25, 0.58, 0.1, 0.024 }, { 0.24, 0.66, 0.27, 0.02 } },
    1):add(fingers:at(0.24, 0.66, 0.27))
  return model(
    group(part(head:add(arms, 0.04), skin, 0.01):stain(S.band(0, 0.25), mix(0x386878), 0.15),
      gear.eyes(light(0xe8f070), 0.085, 0.048, skin):at(0, 0.9, 0.17),
      part(
        S.limb({ 0.018, 0.83, 0.2 }, { 0.018, 0.785, 0.205 }, 0.012, 0.004):row(3, { 0.03, 0, -0.009 })
          :mirror(),
        paints.ivory, 0.004, 2),
      part(
        S.tube { { 0.08, 0.98, 0.04, 0.032 }, { 0.12, 1.08, 0.02, 0.02 }, { 0.1, 1.16, 0.06, 0.006 } }
          :mirror(),
        paints.ivory, 0.007),
      anatomy.mound(gloss(0x28607c), 0.46, 0.07)),
    { limbs = { part(reach:mirror(), skin, 0.006):hinged({ 0, 0.68, 0 }, { 50, 0, 0 }, { 8, 0, 0 }) } })
end

local eggs = group(anatomy.mound(mix(0x5c5048), 0.17, 0.06),
  part(S.ball(0.07, 0.095, 0.07):at(0, 0.13, 0), paints.gold, 0.01)):at(0, 0, 0.44)
return {
  ["figure:hound"] = hound(), ["figure:beast"] = werewolf(), ["figure:serpent"] = basilisk(),
  ["figure:nagini"] = snake_in_disguise(), ["figure:spider"] = spider(), ["figure:skrewt"] = skrewt(),
  ["figure:grindylow"] = grindylow(),
  ["figure:dragon"] = dragon { skin = paints.scales(0x54402e), belly = mix(0xc89848), web = mix(0x8c4c2c),
    horn = paints.brass, eye = light(0xffc020, 3), span = 0.78, club = true, beside = eggs },
  ["figure:blind_dragon"] = dragon {
    skin = paints.scales(0xc4bcb4), belly = mix(0xe0b0a8), web = mix(0xb89898), horn = mix(0x8c8480),
    eye = light(0xf0c0c8, 0.8), span = 0.56,
    collar = part(S.torus(0.105, 0.03):turn(10):at(0, 0.76, 0.17), paints.iron, 0.01),
    beside = group(part(chain({ 0.1, 0.6, 0.2 }, { 0.42, 0, 0.4 }):mirror(), paints.iron, 0.007),
      anatomy.mound(paints.gold, 0.24, 0.11):at(0, 0, 0.08)),
  },
}
