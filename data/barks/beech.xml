<!-- Beech: smooth, mottled grey. -->
<bark pattern="smooth" count="8" stretch="1" depth="0.003" color="#74726c" second_color="#585750"
      dark_color="#3b3a35" roughness="0.72" lenticels="0.1" lenticel_length="0.01" lenticel_color="#57544d"
      lichen="0.14" lichen_color="#8d9184"/>
