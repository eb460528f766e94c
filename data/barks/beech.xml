<!-- Beech: smooth, mottled grey. -->
<bark pattern="smooth" count="8" stretch="1" depth="0.003" color="#878279" second_color="#6a675e"
      dark_color="#45433d" roughness="0.72" lenticels="0.1" lenticel_length="0.01" lenticel_color="#66625a"
      lichen="0.14" lichen_color="#a3a597"/>
