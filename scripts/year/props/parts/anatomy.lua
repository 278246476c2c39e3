-- Paws, jaws, wings and spines, which the creatures share.

local S = require "statues.parts.shapes"
local V = require "statues.parts.vector"
local gear = require "year.props.parts.gear"
local kit = require "year.props.parts.kit"
local paints = require "year.props.parts.paints"
local part, group, many = kit.part, kit.group, kit.many

local anatomy = {}

---Three toes that point along +Z, on the floor, and their claws.
function anatomy.paw(size, x, z)
  local function toes(make)
    return many(3, function(share) return make():turn(0, 56 * share - 28) end):scale(size):at(x, 0, z)
  end
  return toes(function() return S.limb({ 0, 0.5, -0.1 }, { 0, 0.3, 0.75 }, 0.5, 0.3) end), toes(
    function() return S.limb({ 0, 0.35, 0.95 }, { 0, 0.1, 1.4 }, 0.17, 0.06) end)
end

---A snarling head, one unit long, that looks along +Z.
---@param head { skin: table, eye: table, snout: number, ears?: Shape, horns?: Shape, nose?: table }
function anatomy.muzzle(head)
  local reach = head.snout
  local skull = S.union({
    S.ball(0.36, 0.33, 0.38), S.limb({ 0, 0, 0.2 }, { 0, 0, reach }, 0.24, 0.15),
    S.limb({ 0.12, -0.06, 0.25 }, { 0.08, -0.04, reach - 0.03 }, 0.14, 0.11),
    S.limb({ 0.07, 0.17, 0.34 }, { 0.25, 0.27, 0.2 }, 0.06, 0.075),
    head.ears,
  }, 0.07):carve(S.ball(0.09, 0.06, 0.08):at(0.19, 0.15, 0.33), 0.03)
  local jaw = S.limb({ 0, 0, 0 }, { 0, 0, reach - 0.08 }, 0.19, 0.11):cut({ 0, 0.03, 0 }, { 0, 1, 0 }, 0.03)
  local function hung(shape) return shape:turn(30):at(0, -0.17, 0.02) end
  local function row(way)
    return many(4, function(share)
      local x, z, length = 0.15 - 0.07 * share, 0.3 + (reach - 0.33) * share, share == 1 and 0.17 or 0.09
      return S.limb({ x, 0, z }, { x, way * length, z }, 0.036, 0.012)
    end)
  end
  return group(part(skull:add(hung(jaw), 0.04):mirror(), head.skin, 0.03, 1.5),
    part(hung(S.ball(0.13, 0.05, reach * 0.45):at(0, 0.04, reach * 0.45)), paints.gloss(0xb03840), 0.035),
    part(row(-1):at(0, -0.13, 0.03):add(hung(row(1):scale(0.8, 0.8, 0.95):at(0, 0.02, 0))):mirror(),
      paints.ivory, 0.016, 1.6),
    gear.eyes(head.eye, 0.18, 0.065, head.skin):at(0, 0.15, 0.27),
    head.nose and part(S.ball(0.1, 0.07, 0.07):at(0, 0.08, reach + 0.11), head.nose, 0.03),
    head.horns and part(head.horns:mirror(), head.horn or paints.ivory, 0.025))
end

---Spikes along the back of a body whose points are { x, y, z, radius }.
function anatomy.spines(points, length)
  local path = S.curve(points, 3)
  return many(#path, function(_, i)
    local at = path[i]
    local height = length * (0.5 + 3 * at[4])
    return S.limb({ at[1], at[2] + at[4] * 0.75, at[3] },
      { at[1], at[2] + at[4] + height, at[3] - 0.7 * height }, 0.32 * height, 0.006)
  end)
end

---A bat's left wing, one unit across, from the origin.
function anatomy.wing(bone, skin)
  local wrist, tips = { 0.32, 0.55 }, { { 0.95, 0.85 }, { 1.05, 0.35 }, { 0.8, -0.02 }, { 0.42, -0.18 },
    { 0, -0.15 } }
  local outline, fingers = { { 0, 0.02 }, wrist }, {}
  for i, tip in ipairs(tips) do
    outline[#outline + 1] = tip
    if i == #tips then break end
    for _, share in ipairs { 0.25, 0.5, 0.75 } do
      outline[#outline + 1] = V.mix(V.mix(tip, tips[i + 1], share), wrist, 0.85 * share * (1 - share))
    end
    fingers[i] = S.limb({ wrist[1], wrist[2], 0 }, { tip[1], tip[2], 0 }, 0.032, 0.016)
  end
  local arm = S.tube(
    { { 0, 0, 0, 0.07 }, { 0.22, 0.2, 0, 0.045 }, { 0.32, 0.55, 0, 0.045 }, { 0.26, 0.7, 0, 0.01 } }, 1)
  local function cupped(shape) return shape:turn(0, 0, 90):bend(1.5):turn(0, 0, -90) end
  return group(part(cupped(arm:add(S.union(fingers))), bone, 0.016),
    part(cupped(S.extrude(outline, 0.03)), skin, 0.018, 0.8))
end

---A left leg of a spider or a crab, from the origin to the floor, `drop` below.
function anatomy.stilt(reach, drop, radius)
  return S.union({
    S.tube({ { 0, 0, 0, radius }, { 0.4 * reach, 0.5 * reach, 0, radius * 0.85 },
      { 0.82 * reach, 0.25 * reach, 0, radius * 0.7 }, { reach, -drop, 0, radius * 0.25 } }, 1),
    S.ball(radius * 1.2):at(0.4 * reach, 0.5 * reach, 0), S.ball(radius):at(0.82 * reach, 0.25 * reach, 0),
  })
end

---A patch of ground or water for something to rise from.
function anatomy.mound(paint, radius, height)
  return part(S.ball(radius, height, radius):rough { size = 0.13, depth = 0.025 }:clip(S.band(0, 1)), paint,
    0.02, 0.6)
end

return anatomy
