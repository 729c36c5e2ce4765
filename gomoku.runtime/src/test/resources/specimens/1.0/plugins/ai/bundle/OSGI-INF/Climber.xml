<scr:component xmlns:scr="http://www.osgi.org/xmlns/scr/v1.4.0" name="specimen.ai.Climber">
  <implementation class="specimen.ai.Climber"/>
  <service><provide interface="gomoku.api.ai.AiProvider"/></service>
</scr:component>
