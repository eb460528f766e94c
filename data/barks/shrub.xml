<!-- A shrub's young stems: grey-brown, with pale pores. -->
<bark pattern="smooth" seed="3" count="12" stretch="4" depth="0.005" color="#6e6353" second_color="#564b3e"
      dark_color="#332b23" roughness="0.8" lenticels="0.25" lenticel_length="0.014" lenticel_color="#958872"/>
