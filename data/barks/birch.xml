<!-- Silver birch: white paper with lenticels and black scars. -->
<bark pattern="papery" count="12" depth="0.003" color="#d4d1c8" second_color="#c4b6a4" dark_color="#292522"
      roughness="0.6" lenticels="0.45" lenticel_length="0.05" lenticel_color="#5a5049" scars="0.5" scar_size="0.2"
      lichen="0.06" lichen_color="#a9ad98"/>
