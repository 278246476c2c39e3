-- What figures carry or keep by them. Each is about its grip, or stands on the origin.

local S = require "statues.parts.shapes"
local kit = require "year.props.parts.kit"
local paints = require "year.props.parts.paints"
local part, group, many, mix = kit.part, kit.group, kit.many, paints.mix

local gear = {}

---A pair of eyes that look along +Z. With a paint for their `lids`, they glare.
function gear.eyes(paint, apart, radius, lids)
  local lid = S.ball(radius * 1.22):cut({ 0, radius * 0.25, 0 }, { 0.5, -1, 0 }):at(apart, 0, 0):mirror()
  return group(lids and part(lid, lids, radius / 4, 2),
    part(S.ball(radius):at(apart, 0, 0):mirror(), paint, radius / 3, 2.5),
    part(
      S.ball(radius * 0.35, radius * 0.7, radius * 0.4):at(apart + radius * 0.1, 0, radius * 0.72):mirror(),
      paints.gloss(0x08080a), radius / 5, 3))
end

function gear.owl(hex)
  local body = S.union({ S.ball(0.052, 0.075, 0.05):at(0, 0.08, 0),
    S.ball(0.048, 0.042, 0.044):at(0, 0.16, 0.008),
    S.limb({ 0, 0.05, -0.025 }, { 0, -0.02, -0.06 }, 0.028, 0.014) }, 0.02)
    :carve(S.ball(0.021, 0.022, 0.012):at(0.021, 0.162, 0.054), 0.006)
  local wing = many(5, function(share)
    return S.ball(0.016, 0.07 - 0.012 * share, 0.008):at(0, 0.06, 0):turn(-15, -20, -35 - 75 * share)
  end, 0.004):at(0.04, 0.1, -0.015)
  return group(part(body:add(wing, 0.01):mirror(), mix(hex), 0.005, 1.2),
    gear.eyes(paints.gloss(0xf0b020), 0.02, 0.011):at(0, 0.163, 0.04),
    part(S.limb({ 0, 0.156, 0.05 }, { 0, 0.14, 0.057 }, 0.007, 0.003), paints.black, 0.003, 2))
end

function gear.book(hex)
  local cover = S.box(0.13, 0.036, 0.17, 0.006):carve(S.box(0.14, 0.022, 0.2):at(0.016, 0, 0))
  return group(part(cover, mix(hex), 0.004), part(S.box(0.116, 0.026, 0.158), paints.paper, 0.008))
    :at(0, 0.018, 0)
end

function gear.cat(hex)
  local body = S.union({
    S.ball(0.06, 0.07, 0.07):at(0, 0.06, -0.02), S.ball(0.042, 0.07, 0.04):at(0, 0.11, 0.02),
    S.ball(0.05, 0.04, 0.042):at(0, 0.19, 0.035),
    S.limb({ 0.022, 0.1, 0.04 }, { 0.024, 0.012, 0.058 }, 0.016),
    S.limb({ 0.028, 0.21, 0.03 }, { 0.04, 0.25, 0.03 }, 0.017, 0.004),
  }, 0.012):mirror()
  local tail = S.tube { { 0, 0.03, -0.07, 0.016 }, { 0.06, 0.025, -0.07, 0.02 }, { 0.09, 0.02, 0.03, 0.018 } }
  return group(part(body:add(tail):rough { size = 0.015, depth = 0.003 }, paints.fur(hex), 0.006),
    gear.eyes(paints.gloss(0xe0e040), 0.019, 0.009):at(0, 0.196, 0.068))
end

function gear.rat()
  local body = S.limb({ 0, 0.025, -0.02 }, { 0, 0.035, 0.03 }, 0.028, 0.019)
    :add(S.limb({ 0, 0.04, 0.035 }, { 0, 0.033, 0.072 }, 0.017, 0.005), 0.008)
  local pink = S.ball(0.012, 0.012, 0.005):at(0.016, 0.06, 0.035):mirror()
    :add(S.tube { { 0, 0.02, -0.04, 0.006 }, { 0.03, 0, -0.07, 0.005 }, { 0.02, -0.07, -0.07, 0.004 } })
  return group(part(body, mix(0x8a8078), 0.005), part(pink, mix(0xe0a098), 0.003),
    gear.eyes(paints.black, 0.011, 0.004):at(0, 0.046, 0.051))
end

function gear.toad()
  local body = S.union({
    S.ball(0.05, 0.036, 0.06):turn(-25):at(0, 0.04, 0), S.ball(0.04, 0.02, 0.035):at(0, 0.062, 0.04),
    S.ball(0.02, 0.026, 0.04):at(0.052, 0.024, -0.015),
    S.limb({ 0.035, 0.04, 0.03 }, { 0.045, 0.008, 0.055 }, 0.01),
  }, 0.008)
  return group(part(body:mirror():rough { size = 0.01, depth = 0.002 }, paints.gloss(0x6f8a34), 0.005),
    gear.eyes(paints.gloss(0xe0b030), 0.022, 0.012):at(0, 0.082, 0.048))
end

function gear.potted_plant()
  local pot = S.lathe { { 0, 0 }, { 0.045, 0 }, { 0.06, 0.07 }, { 0.069, 0.07 }, { 0.069, 0.095 },
    { 0.055, 0.095 }, { 0.055, 0.08 }, { 0, 0.08 } }
  local leaves = many(8, function(_, i)
    return S.ball(0.027, 0.085, 0.007):at(0, 0.085, 0):bend(0.16):turn(i % 2 * 22, i * 45 + 10)
  end):at(0, 0.13, 0)
  return group(part(pot, mix(0xb85c30), 0.006),
    part(S.ball(0.036, 0.045, 0.036):at(0, 0.11, 0), mix(0xb09468), 0.007),
    gear.eyes(paints.ivory, 0.014, 0.008):at(0, 0.122, 0.029), part(leaves, mix(0x4fa83a), 0.005))
end

---Its handle points up, and is one unit long with the twigs.
function gear.broom()
  local twigs = S.loft { { -0.5, 0.012, 0.012 }, { -0.42, 0.05, 0.05 }, { -0.3, 0.06, 0.06 },
    { -0.2, 0.022, 0.022 } }:hair { count = 16, depth = 0.007, size = 0.3 }
  return group(part(twigs, paints.straw, 0.006),
    part(
      S.tube { { 0, -0.22, 0, 0.014 }, { 0, 0.2, 0, 0.012 }, { 0, 0.36, 0.02, 0.012 },
        { 0, 0.5, 0.015, 0.016 } },
      paints.gloss(0x7a4020), 0.007),
    part(S.torus(0.03, 0.008):at(0, -0.21, 0):add(S.torus(0.048, 0.007):at(0, -0.245, 0)), paints.gold,
      0.005))
end

function gear.cup(bowl, handles)
  local body = S.lathe {
    { 0, -0.07 }, { 0.05, -0.07 }, { 0.04, -0.055 }, { 0.012, -0.04 }, { 0.014, 0.03 }, { 0.05, 0.06 },
    { 0.062, 0.15 }, { 0.07, 0.16 }, { 0.054, 0.16 }, { 0.04, 0.08 }, { 0, 0.07 },
  }
  local handle = S.tube { { 0.055, 0.13, 0, 0.008 }, { 0.1, 0.15, 0, 0.009 }, { 0.105, 0.1, 0, 0.008 },
    { 0.04, 0.05, 0, 0.007 } }
  return group(part(body:flutes { count = 10, depth = 0.003 }, bowl, 0.005),
    part(handle:mirror():add(S.torus(0.064, 0.008):at(0, 0.158, 0)), handles, 0.005))
end

---A serpent's head, one unit long, that looks along +Z from the origin.
function gear.serpent_head(skin, eye, gape)
  local skull = S.union({ S.ball(0.36, 0.22, 0.42):at(0, 0.06, 0.25),
    S.ball(0.23, 0.13, 0.4):at(0, 0.07, 0.6), S.limb({ 0.16, 0.19, 0.6 }, { 0.27, 0.24, 0.3 }, 0.05, 0.07) },
    0.1):mirror()
  local jaw = S.ball(0.24, 0.09, 0.48):at(0, 0, 0.42):turn(gape):at(0, -0.08, 0.05)
  local fang = S.tube({ { 0.13, 0, 0.8, 0.045 }, { 0.13, -0.16, 0.82, 0.032 }, { 0.12, -0.3, 0.75, 0.012 } },
    2)
  local tongue = S.tube({ { 0, -0.08, 0.3, 0.05 }, { 0, -0.2, 0.8, 0.03 }, { 0, -0.14, 1.1, 0.026 },
    { 0.08, -0.18, 1.3, 0.018 } }, 2)
  return group(
    part(skull:add(jaw, 0.06), skin, 0.035, 1.5)
      :stain(S.ball(0.16, 0.1, 0.4):at(0, -0.12, 0.5), mix(0x8c2830), 0.05),
    part(fang:mirror(), paints.ivory, 0.018, 2), part(tongue:mirror(), mix(0xb02838), 0.018, 1.5),
    gear.eyes(eye, 0.23, 0.08, skin):at(0, 0.15, 0.55))
end

---A serpent along points, which ends in its head.
function gear.serpent(points, skin, eye, cell)
  local neck = points[#points]
  local body = S.tube(points, 4):rough { size = neck[4] * 0.45, depth = neck[4] * 0.07 }
  local bands = many(#points - 1, function(_, i)
    return S.ball(points[i][4] * 1.25):at(table.unpack(points[i], 1, 3))
  end)
  return part(body, skin, cell)
    :stain(bands, paints.shade(skin, 0.3), neck[4] * 0.3), gear.serpent_head(skin, eye, 28)
    :scale(neck[4] * 3.6):turn(8):at(neck[1], neck[2], neck[3] - 0.3 * neck[4])
end

function gear.fire(paint, height, seed)
  return part(kit.flame(seed or 1), paint, 0.035):stain(S.ball(0.3):at(0, 0.1, 0), mix(0xfff0b0), 0.2)
    :scale(height)
end

function gear.cauldron(brew)
  local pot = S.ball(0.5, 0.42, 0.5):at(0, 0.5, 0):clip(S.band(0, 0.76))
    :add(S.torus(0.41, 0.055):at(0, 0.77, 0), 0.03)
    :add(S.limb({ 0, 0.25, 0.28 }, { 0, 0.04, 0.38 }, 0.09, 0.05):ring(3), 0.04)
    :add(S.torus(0.11, 0.028):turn(90, 90):at(0.53, 0.56, 0):mirror())
  local bubbles = many(6, function(share, i)
    return S.ball(0.05 + 0.05 * share):at(0, 0.78, 0.28 - 0.22 * share):turn(0, i * 137)
  end)
  return group(part(pot, paints.metal(0x4c4e58), 0.022),
    part(S.cylinder(0.38, 0.7, 0.78):add(bubbles, 0.03), brew, 0.025))
end

function gear.sword()
  local blade = S.extrude(S.symmetric { { 0.035, 0.1 }, { 0.03, 0.72 }, { 0, 0.82 } }, 0.026, 0.03, 0.012)
  local hilt = S.union {
    S.tube { { 0, 0.09, 0, 0.022 }, { 0.09, 0.09, 0, 0.015 }, { 0.14, 0.125, 0, 0.022 } }:mirror(),
    S.limb({ 0, -0.08, 0 }, { 0, 0.08, 0 }, 0.018),
  }
  return group(part(blade, paints.silver, 0.007), part(hilt, paints.gold, 0.008),
    part(S.ball(0.034):at(0, -0.1, 0):add(S.ball(0.022, 0.022, 0.032):at(0, 0.09, 0)),
      paints.light(0xe01830, 0.7), 0.008))
end

return gear
