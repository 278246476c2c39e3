-- The paints that many models share.

local paints = {}

---A paint from a display colour, such as 0xd8b25a.
---@param finish? table `roughness`, `metal`, `lit`, `dyed` or `grain`
function paints.mix(hex, finish)
  local function channel(shift) return ((hex >> shift & 255) / 255) ^ 2.2 end
  local paint = { colour = { channel(16), channel(8), channel(0) }, roughness = 0.7 }
  for key, value in pairs(finish or {}) do paint[key] = value end
  return paint
end

local mix = paints.mix
function paints.metal(hex) return mix(hex, { metal = true, roughness = 0.38 }) end
function paints.gloss(hex) return mix(hex, { roughness = 0.32 }) end
function paints.fur(hex) return mix(hex, { grain = "fur", roughness = 0.8 }) end
function paints.scales(hex) return mix(hex, { grain = "scales", roughness = 0.42 }) end
function paints.light(hex, strength) return mix(hex, { lit = strength or 1.6 }) end

---The same paint, darker.
function paints.shade(paint, share)
  return { colour = { paint.colour[1] * share, paint.colour[2] * share, paint.colour[3] * share } }
end

paints.gold, paints.brass = paints.metal(0xe6b954), paints.metal(0xb8924a)
paints.silver, paints.iron = paints.metal(0xc9d0d9), paints.metal(0x5e636c)
paints.black, paints.ivory, paints.wood = mix(0x222128), mix(0xeee4c8), mix(0x6b4526)
paints.leather, paints.straw, paints.paper = mix(0x5a3820), mix(0xc9a254), mix(0xe8d8ae)
paints.lamp = paints.light(0xffb552, 2.8)
paints.dye = mix(0xffffff, { dyed = true, roughness = 0.5 })
paints.houses = {
  gryffindor = { mix(0x9c1f24), mix(0xe2ac38) }, hufflepuff = { mix(0xdcab24), mix(0x2a2622) },
  ravenclaw = { mix(0x244c9c), mix(0xc0955a) }, slytherin = { mix(0x1c6e42), mix(0xc2c8cc) },
}

return paints
