-- A witch or wizard, about one unit high, who faces +Z. The right arm holds a wand, and is a limb.

local S = require "statues.parts.shapes"
local V = require "statues.parts.vector"
local heads = require "year.props.parts.heads"
local kit = require "year.props.parts.kit"
local paints = require "year.props.parts.paints"
local part, group, aim, mix = kit.part, kit.group, kit.aim, paints.mix

local people = {}

---@class Look
---@field face Face|false
---@field hair Group and whatever else is on the head, in a head's units
---@field top table the paint of the chest; likewise `legs`, `shoes` and `hands`
---@field robe? table worn open over it, with `trim` down its edges, and its `hem` so high
---@field skirt? table with its hem at `skirt_hem`
---@field sleeves? table if they are not of the robe or the top
---@field girth? number 1 is middling; likewise `size` and `head`
---@field stoop? number how far the head hangs forward
---@field left? string where the left hand is: see `lefts`
---@field right? string how the wand is held: see `rights`
---@field holds? Group in the left hand, about its grip
---@field wand? table|false its paint
---@field wears? Group on the body, widened with it
---@field beside? Group

-- An elbow and a wrist.
local lefts = {
  down = { { 0.185, 0.58, -0.02 }, { 0.225, 0.46, 0.04 } },
  hip = { { 0.235, 0.6, -0.04 }, { 0.15, 0.52, 0.03 } }, hold = { { 0.19, 0.58, 0 }, { 0.19, 0.55, 0.14 } },
  out = { { 0.215, 0.6, 0.01 }, { 0.29, 0.63, 0.11 } },
  high = { { 0.245, 0.74, 0.02 }, { 0.27, 0.87, 0.06 } },
}

-- An elbow, a wrist and the wand's tip.
local rights = {
  ready = { { -0.195, 0.6, 0.04 }, { -0.225, 0.66, 0.16 }, { -0.31, 0.85, 0.36 } },
  thrust = { { -0.175, 0.68, 0.11 }, { -0.2, 0.72, 0.23 }, { -0.3, 0.86, 0.47 } },
  high = { { -0.24, 0.76, 0.02 }, { -0.25, 0.89, 0.05 }, { -0.13, 1.13, 0.2 } },
}

---It points up from the origin. `claws` is the length of open fingers; without it, a fist.
function people.hand(claws)
  local fingers = kit.many(4, function(share)
    local x = 0.039 * share - 0.0195
    if not claws then
      return S.tube({ { x, 0.04, -0.006, 0.008 }, { x, 0.054, 0.008, 0.008 }, { x, 0.036, 0.02, 0.007 } }, 1)
    end
    return S.tube({ { x, 0.036, 0, 0.008 }, { 1.9 * x, 0.036 + 0.6 * claws, 0, 0.007 },
      { 2.3 * x, 0.036 + claws, 0.4 * claws, 0.004 } }, 1)
  end)
  return S.union({
    S.box(0.05, 0.046, 0.026, 0.012):at(0, 0.024, 0), fingers, S.limb({ 0, -0.03, 0 }, { 0, 0.01, 0 }, 0.017),
    S.limb({ -0.018, 0.012, 0.005 }, { claws and -0.045 or -0.024, 0.038, 0.02 }, 0.011, 0.007),
  }, 0.003)
end

local function arm(look, shoulder, elbow, wrist, claws)
  local length = V.length(V.add(wrist, elbow, -1))
  local thick, bell = look.brawn or 1, look.robe and not look.sleeves
  local cuff = bell and 0.048 or 0.03 * thick
  local forearm = S.loft { { 0, 0.036 * thick, 0.036 * thick },
    { length, cuff * (bell and 0.8 or 1), cuff, z = bell and 0.012 or 0 } }
    :folds { count = 6, depth = bell and 0.003 or 0.001 }
  local sleeve = S.limb(shoulder, elbow, 0.044 * thick, 0.038 * thick)
    :rough { size = { 0.06, 0.018, 0.06 }, depth = 0.003 }:add(aim(forearm, elbow, wrist), 0.012)
  local edge = forearm:grow(0.004):clip(S.band(length - 0.026, length - 0.004))
  local skin = look.hands or mix(look.face and look.face.skin or 0xe9b992, { roughness = 0.6 })
  return group(part(sleeve, look.sleeves or look.robe or look.top, 0.009),
    look.trim and part(aim(edge, elbow, wrist), look.trim, 0.006),
    aim(
      part(people.hand(claws):turn(0, claws and 0 or -70), skin, 0.0045, 1.4):scale(1.1 * thick)
        :at(0, length + 0.004, 0),
      elbow, wrist))
end

local torso = S.loft { { 0.44, 0.096, 0.07 }, { 0.54, 0.086, 0.066 }, { 0.66, 0.104, 0.074 },
  { 0.735, 0.11, 0.058 }, { 0.778, 0.04, 0.036 } }

---A raised patch on the chest, where an outline lies as seen from the front.
function people.patch(outline, paint, height)
  return part(torso:grow(height or 0.006):clip(S.extrude(outline, 0.12):at(0, 0, 0.07)), paint, 0.0045, 1.5)
end

function people.belt(paint, buckle)
  return group(part(torso:grow(0.009):clip(S.band(0.5, 0.535)), paint, 0.007),
    part(S.box(0.04, 0.042, 0.014, 0.004):carve(S.box(0.018, 0.022, 0.1)):at(0, 0.517, 0.077), buckle, 0.004))
end

function people.buttons(paint)
  return part(S.ball(0.008):at(0, 0.49, 0.073):row(5, { 0, 0.045, 0 }), paint, 0.004, 1.5)
end

---A shirt's collar, and a tie.
function people.tie(paint)
  return group(people.patch({ { -0.04, 0.78 }, { 0.04, 0.78 }, { 0, 0.655 } }, paints.ivory, 0.004),
    people.patch({ { -0.012, 0.765 }, { 0.012, 0.765 }, { 0.006, 0.74 }, { 0.014, 0.68 }, { 0, 0.655 },
      { -0.014, 0.68 }, { -0.006, 0.74 } }, paint, 0.01))
end

function people.scarf(colours)
  local coil = S.torus(0.05, 0.022):turn(14):at(0, 0.783, 0.006)
  local strip = S.box(0.052, 0.24, 0.016, 0.006):at(0, -0.12, 0)
  local function ends(shape)
    return S.union { shape:bend(-0.9):turn(-14, 12, 6):at(0.04, 0.77, 0.072),
      shape:bend(-0.3):turn(40, 35):at(-0.02, 0.78, -0.06) }
  end
  local bands = S.box(0.058, 0.03, 0.022, 0.007):at(0, -0.05, 0):row(4, { 0, -0.06, 0 })
  local wraps = S.torus(0.05, 0.025):clip(S.box(0.024, 0.1, 0.1):at(0, 0, 0.06):ring(6)):turn(14)
    :at(0, 0.783, 0.006)
  return group(part(coil:add(ends(strip)), colours[1], 0.006),
    part(wraps:add(ends(bands)), colours[2], 0.006))
end

---Fur or feathers round the shoulders.
function people.mantle(paint)
  return part(
    S.torus(0.092, 0.042):scale(1.25, 1, 0.9):hair { count = 26, depth = 0.007, size = 0.03 }
      :rough { size = 0.018, depth = 0.006 }:turn(16):at(0, 0.755, -0.004)
      :carve(S.box(0.05, 0.2, 0.1):at(0, 0.74, 0.1), 0.02),
    paint, 0.007)
end

local function ragged(shape, hem, radius)
  return shape:carve(
    S.box(0.075, 0.075, 0.3):turn(0, 0, 45):scale(0.8, 2, 1):at(0, hem - 0.01, radius):ring(13))
end

local function robe(look)
  local hem = look.hem or 0.04
  local flare = 0.13 + 0.25 * (0.5 - hem)
  local cloth = S.loft {
    { hem, flare, flare * 0.86, z = -0.15 * (0.5 - hem), x = 0.07 * (0.5 - hem) },
    { (hem + 0.53) / 2, 0.055 + flare / 2, 0.043 + flare * 0.42, z = -0.04 * (0.5 - hem) },
    { 0.53, 0.11, 0.086 }, { 0.67, 0.12, 0.088 }, { 0.745, 0.126, 0.072 }, { 0.786, 0.056, 0.05 },
  }:folds { count = 14, depth = 0.022, from = 0.8, to = 0.2, seed = flare, wander = 1 }
  -- The cloth swings round with the turn of the body.
  cloth = cloth:at(0, -0.7, 0):twist(38):at(0, 0.7, 0)
  if look.ragged then cloth = ragged(cloth, hem, flare) end
  if look.closed then return part(cloth, look.robe, 0.01) end
  local function gap(wider)
    return S.extrude(
      S.symmetric { { 0.135 + wider, -0.05 }, { 0.075 + wider, 0.35 }, { 0.036 + wider, 0.55 },
        { 0.05 + wider, 0.82 } },
      0.4):at(0, 0, 0.19)
  end
  local inside = S.loft { { -0.02, 0.185, 0.15, z = -0.045, x = 0.02 }, { 0.3, 0.118, 0.092, z = -0.01 },
    { 0.47, 0.08, 0.06 } }
  local hood = S.limb({ 0, 0.745, -0.06 }, { 0, 0.62, -0.1 }, 0.062, 0.015):scale(1.3, 1, 1)
    :carve(S.ball(0.055, 0.04, 0.04):at(0, 0.79, -0.075), 0.01)
  return group(
    part(cloth:carve(gap(0)):carve(inside):add(hood), look.robe, 0.01)
      :stain(S.band(-1, hem), paints.shade(look.robe, 0.45), 0.3),
    look.trim and part(cloth:grow(0.006):clip(gap(0.022):at(0, 0, 0.03)):carve(gap(-0.004)):carve(inside),
      look.trim, 0.008))
end

local function legs(look)
  local list, shoes, thick, stride = {}, {}, look.brawn or 1, look.right == "thrust" and 1 or 0
  for i, side in ipairs { 1, -1 } do
    local forward = side * (0.035 - 0.11 * stride)
    local knee = { (0.068 + 0.015 * stride) * side, 0.26, 0.025 + 0.8 * forward, 0.038 * thick }
    local ankle = { (0.085 + 0.02 * stride) * side, 0.05, forward, 0.029 * thick }
    list[i] = S.tube({ { 0.048 * side, 0.45, 0, 0.052 }, knee, ankle }, 2)
    local shoe = S.limb({ 0, 0.02, -0.008 }, { 0, 0.012, 0.07 }, 0.033, 0.028):turn(0, 22 * side)
      :at(ankle[1], 0, ankle[3])
    local top = V.mix(ankle, knee, look.boots and 0.8 or 0)
    shoes[i] = shoe:add(
      S.limb({ ankle[1], 0.03, ankle[3] }, { top[1], top[2], top[3] }, 0.033,
        top[4] + (look.boots and 0.014 or 0.002)),
      0.015):clip(S.band(0, 0.225))
  end
  return group(
    part(S.union(list, 0.02):rough { size = { 0.06, 0.025, 0.06 }, depth = 0.003 }, look.legs or paints.black,
      0.01, 0.8),
    part(S.union(shoes), look.shoes or paints.gloss(0x2a1e18), 0.008, 0.8))
end

local function skirt(look)
  local hem = look.skirt_hem or 0.3
  local flare = 0.1 + 0.24 * (0.52 - hem)
  local cloth = S.loft { { hem, flare, flare * 0.88 }, { 0.45, 0.116, 0.094 }, { 0.53, 0.086, 0.068 } }
    :folds { count = 17, depth = 0.008 + 0.03 * (0.3 - hem), from = 0.54, to = hem }
  return part(look.ragged and ragged(cloth, hem, flare) or cloth, look.skirt, 0.009)
end

---All but the right arm; the right arm; and its shoulder.
---@param look Look
function people.parts(look)
  local girth, stoop = look.girth or 1, look.stoop or 0
  local function widened(point)
    return { point[1] + (point[1] > 0 and 0.115 or -0.115) * (girth - 1), point[2], point[3] }
  end
  local skin = look.face and mix(look.face.skin or 0xe9b992) or paints.black
  local hidden = look.closed or look.skirt_hem == 0
  local body = group(
    not look.closed and part(
      torso:rough { size = { 0.07, 0.02, 0.07 }, depth = 0.005, from = 0.66, to = 0.5 }, look.top, 0.008),
    look.robe and robe(look), look.skirt and skirt(look), not hidden and legs(look), look.wears)
    :scale(girth, 1, girth)
  local size = 0.089 * (look.head or 1)
  local centre = { 0, 0.8 + 1.05 * size - 0.5 * stoop, 0.008 + stoop }
  local head = group(look.face and heads.face(look.face), look.hair)
    :scale(size, size * (look.long or 1), size):turn(-5, -6, look.tilt or 0):at(centre)
  local elbow, wrist = table.unpack(lefts[look.left or "down"])
  elbow, wrist = widened(elbow), widened(wrist)
  local pose = rights[look.right or "ready"]
  local shoulder, bend, fist = widened { -0.112, 0.706, 0 }, widened(pose[1]), widened(pose[2])
  local wand = S.limb({ 0, 0, 0 }, { 0, 0.28, 0 }, 0.01, 0.006)
    :add(S.ball(0.011):at(0, 0.085, 0):row(2, { 0, 0.025, 0 }))
  local right = group(arm(look, shoulder, bend, fist, look.wand == false and look.claws),
    look.wand ~= false
      and part(aim(wand, V.mix(bend, fist, 1.15), widened(pose[3])), look.wand or paints.wood, 0.004, 1.5))
  local grip = V.mix(elbow, wrist, 1.28)
  return group(body, head,
    part(S.limb({ 0, 0.76, 0 }, { 0, centre[2] - 0.04, centre[3] - 0.01 }, 0.033 * girth), skin),
    arm(look, widened { 0.112, 0.706, 0 }, elbow, wrist, look.claws), look.holds and look.holds:at(grip),
    look.beside), right, shoulder
end

---@param look Look
function people.figure(look)
  local body, right, shoulder = people.parts(look)
  return kit.model(body,
    { limbs = { right:hinged(shoulder, { 85, 0, 0 }, { 2.5, 0, 0 }) }, size = look.size, triangles = 14000 })
end

return people
