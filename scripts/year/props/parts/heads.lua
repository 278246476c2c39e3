-- Faces. A head is about one unit in radius, with the origin between its ears, and looks along +Z.

local S = require "statues.parts.shapes"
local kit = require "year.props.parts.kit"
local paints = require "year.props.parts.paints"
local part, mix = kit.part, paints.mix

local heads = {}

---@class Face
---@field skin? integer
---@field jaw? number 1 is middling; likewise `nose`, `ears` and `lids`, which is how wide the eyes are open
---@field chin? number how far it juts and hangs
---@field eyes? table a paint
---@field brows? integer their colour; there are none without it
---@field frown? number from -1, worried, to 1, fierce
---@field smile? number from -1 to 1
---@field smirk? number lifts one corner of the mouth
---@field lips? integer

local function flesh(face)
  local jaw, chin, nose, ears = face.jaw or 1, face.chin or 0, face.nose or 1, face.ears or 1
  local skull = S.union({
    S.ball(0.88, 1, 0.97):at(0, 0.12, -0.03), S.ball(0.66 * jaw, 0.62, 0.7):at(0, -0.46, 0.13),
    S.ball(0.27 * jaw, 0.22, 0.24):at(0, -0.92 - 0.12 * chin, 0.52 + 0.08 * chin),
    S.ball(0.24 * jaw):at(0.42, -0.33, 0.55),
  }, 0.16):carve(S.ball(0.25, 0.17, 0.13):turn(0, 20):at(0.36, -0.01, 0.92), 0.1)
  local ear = S.ball(0.15 * ears, 0.24 * ears, 0.08)
    :carve(S.ball(0.08 * ears, 0.14 * ears, 0.08):at(0, 0, 0.07)):turn(0, 40, -10)
    :at(0.82 + 0.1 * ears, -0.12, -0.02)
  local snout = nose > 0
    and S.limb({ 0, 0.04, 0.87 }, { 0, -0.27 - 0.03 * nose, 0.86 + 0.14 * nose }, 0.06, 0.06 + 0.04 * nose)
    :add(S.ball(0.075):at(0.08 + 0.025 * nose, -0.34, 0.87), 0.05)
  return S.union({ skull, ear, snout or nil }, 0.07):mirror()
end

local function eyes(face, skin)
  local function set(shape) return shape:turn(0, 16):at(0.35, -0.02, 0.72):mirror() end
  local top, frown = 0.085 * (face.lids or 1), face.frown or 0
  local lid = S.ball(0.235, 0.18, 0.19):cut({ 0, top, 0 }, { 0.25 * frown, -1, 0 })
  local lash = S.ball(0.245, 0.19, 0.2):clip(S.box(1, 0.04, 1):turn(0, 0, 14 * frown):at(0, top, 0))
  return kit.group(part(set(S.ball(0.205, 0.135, 0.15)), paints.gloss(face.whites or 0xf2eee6), 0.025, 3),
    part(set(S.ball(0.105, 0.112, 0.06):at(-0.03, 0.005, 0.108)), face.eyes or paints.gloss(0x4a3018), 0.02,
      3.5),
    part(set(S.ball(0.052, 0.06, 0.04):at(-0.03, 0.005, 0.138)), paints.gloss(0x08080a), 0.016, 4),
    part(set(lid), skin, 0.025, 2.5), part(set(lash), mix(0x30201c), 0.018, 3))
end

---@param face Face
function heads.face(face)
  local hex, frown = face.skin or 0xe9b992, face.frown or 0
  local skin, smile, smirk = mix(hex, { roughness = 0.6 }), face.smile or 0.4, face.smirk or 0
  local function lip(drop, radius, width)
    return S.tube({
      { -width, -0.61 + 0.08 * smile - drop * 0.3, 0.75, 0.018 },
      { 0, -0.61 - drop, 0.81, radius },
      { width, -0.61 + 0.08 * smile + 0.1 * smirk - drop * 0.3, 0.75, 0.018 },
    })
  end
  local brow = S.tube { { 0.14, 0.23 - 0.07 * frown, 0.91, 0.042 }, { 0.38, 0.29, 0.84, 0.046 },
    { 0.59, 0.22 + 0.07 * frown, 0.68, 0.022 } }
  local head = part(flesh(face), skin, 0.045, 2.4)
  if face.blush ~= false then
    head = head:stain(S.ball(0.03):at(0.52, -0.36, 0.78):mirror(), mix(face.blush or 0xe0846c), 0.26)
  end
  if face.shadow then
    head = head:stain(S.ball(0.22, 0.17, 0.3):at(0.35, -0.03, 0.8):mirror(), mix(face.shadow), 0.12)
  end
  return kit.group(head, eyes(face, face.shadow and mix(face.shadow) or skin),
    face.brows and part(brow:mirror(), mix(face.brows), 0.022, 2.5),
    part(lip(0.04, 0.06, 0.2):add(lip(-0.035, 0.048, 0.22)), mix(face.lips or 0xc47868), 0.022, 2.5),
    part(lip(0, 0.03, 0.29):at(0, 0, 0.032), mix(0x542420), 0.016, 3))
end

function heads.spectacles(rim, radius, lens)
  local frame = S.union {
    S.torus(radius, 0.04):turn(90, 10):at(0.37, -0.02, 0.99),
    S.limb({ 0, 0.05, 1.04 }, { 0.38 - radius, 0.02, 1.03 }, 0.034),
    S.limb({ 0.36 + radius, 0.02, 0.94 }, { 0.9, 0.05, 0.1 }, 0.032),
  }
  return kit.group(part(frame:mirror(), rim, 0.026, 2.5),
    lens and part(S.ball(radius, radius, 0.05):turn(0, 10):at(0.37, -0.02, 0.98):mirror(), lens, 0.03, 2))
end

function heads.freckles()
  return part(
    kit.many(5, function(share, i)
      local x = 0.22 + 0.36 * share
      return S.ball(0.028):at(x, -0.24 - i % 2 * 0.11, 0.905 - 0.5 * x * x)
    end):mirror(),
    mix(0xb8622c), 0.016, 3)
end

---@param length number 0 is stubble on the jaw
function heads.beard(hex, length)
  local mass = S.union({ S.ball(0.76, 0.62, 0.76):at(0, -0.54, 0.12),
    S.limb({ 0, -0.85, 0.45 }, { 0, -1 - length, 0.62 + 0.2 * length }, 0.4, 0.12) }, 0.2)
    :hair { count = 26, depth = 0.04, size = 0.5 }:cut({ 0, -0.72, 0.8 }, { 0, 1, 0.55 })
  local moustache = S.tube { { 0.03, -0.47, 0.88, 0.06 }, { 0.24, -0.52, 0.82, 0.07 },
    { 0.36, -0.78, 0.72, 0.05 } }
  return part(mass:add(moustache:mirror()), mix(hex), 0.05, 1.5)
end

---@param x number how far from the middle each of the two is
function heads.teeth(x, length, radius)
  return part(S.limb({ x, -0.6, 0.85 }, { x, -0.6 - length, 0.87 }, radius, radius * 0.6):mirror(),
    paints.ivory, 0.02, 3)
end

---A Death Eater's, which fits over a head.
function heads.mask()
  local plate = S.union({
    S.ball(0.86, 1.08, 0.6):at(0, -0.1, 0.45), S.limb({ 0, 0.1, 1 }, { 0, -0.3, 1.12 }, 0.07, 0.12),
    S.ball(0.26):at(0.45, -0.3, 0.74), S.limb({ 0.08, 0.16, 0.98 }, { 0.6, 0.32, 0.78 }, 0.1),
  }, 0.12):cut({ 0, 0, 0.35 }, { 0, 0, -1 })
  local holes = S.union { S.ball(0.25, 0.13, 0.4):turn(0, 0, 18):at(0.36, -0.01, 1),
    S.box(0.07, 0.34, 0.6):at(0.075, -0.72, 0.95):row(2, { 0.15, 0.02, 0 }) }
  return kit.group(part(plate:carve(holes):mirror(), paints.silver, 0.045, 2),
    part(S.ball(0.74, 0.95, 0.47):at(0, -0.1, 0.43), paints.black, 0.1))
end

return heads
