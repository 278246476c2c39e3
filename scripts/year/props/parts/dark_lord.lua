-- Voldemort's look, for people.lua. He is a file, and twice a foe.

local S = require "statues.parts.shapes"
local kit = require "year.props.parts.kit"
local paints = require "year.props.parts.paints"

return function()
  local robe = paints.mix(0x26362f)
  local slits = S.ball(0.028, 0.09, 0.04):turn(0, 0, -18):at(0.075, -0.29, 0.87):mirror()
  local collar = S.loft { { 0.74, 0.085, 0.07 }, { 0.84, 0.1, 0.09, z = -0.015 },
    { 0.95, 0.15, 0.12, z = -0.03 } }:flutes { count = 12, depth = 0.008 }:shell(0.016)
    :clip(S.band(0.74, 0.93)):cut({ 0, 0.8, 0.02 }, { 0, 0.3, 1 })
  return {
    face = {
      skin = 0xc4ccc6, jaw = 0.88, chin = 0.6, nose = 0, ears = 0.7, eyes = paints.light(0xff2010, 3),
      whites = 0xc03028, frown = 1, smile = -0.4, lips = 0x9aa0a0, shadow = 0x8a8c98, blush = false,
    },
    hair = kit.part(slits, paints.black, 0.016, 3), long = 1.08, head = 0.9, size = 1.2, girth = 0.98,
    top = robe, robe = robe, closed = true, ragged = true, hem = 0, wand = paints.ivory,
    wears = kit.part(collar, robe, 0.007), right = "high", left = "out", claws = 0.07,
  }
end
